// Keeps one person's addresses and drafts from the next person at this browser. A page cannot delete history entries,
// so each is marked with its user, and is replaced with the start page when anyone else comes to it.
import { toast } from 'sonner';
import { navigate } from 'wouter/use-browser-location';
import { readStored, writeStored } from '../ui/storage.ts';
import { discardDraftsExcept } from '../ui/unsaved.ts';

interface Place {
  user: string;
  address: string;
}

/** Who is signed in now. */
let user: string | undefined;
/** Who was signed in last. It survives an expired session, so that its user can carry on, but not a sign-out. */
let lastUser = readStored<string>('user');
let isSessionKnown = false;

const keepPlace = (place: Place | undefined): boolean => writeStored('place', place, 'sessionStorage');

function guardEntry(): void {
  if (!isSessionKnown) return;
  const owner: string | undefined = history.state?.user;
  if (owner === user) return;
  // Call the native method: the router patches `history`, and need not be told of this mark.
  if (owner === undefined) History.prototype.replaceState.call(history, { user }, '');
  else {
    if (owner === lastUser) keepPlace({ user: owner, address: location.pathname + location.search });
    navigate('/', { replace: true });
  }
}

for (const event of ['popstate', 'pushState', 'replaceState']) addEventListener(event, guardEntry);
// The browser may keep a whole page in memory for its Back button, with all that it showed.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

/** Takes note of who is signed in. Someone whose session had lapsed is brought back to where they were. */
export function followUser(principal: string | undefined): void {
  if (principal !== user) toast.dismiss();
  [user, isSessionKnown] = [principal, true];
  if (principal !== undefined) {
    lastUser = principal;
    writeStored('user', principal);
  }
  guardEntry();
  const place = readStored<Place>('place', 'sessionStorage');
  if (!place || (user === undefined && place.user === lastUser)) return;
  keepPlace(undefined);
  const isAtStart = location.pathname + location.search === '/';
  if (place.user === user && isAtStart) navigate(place.address, { replace: true });
}

export function forgetUser(): void {
  lastUser = undefined;
  writeStored('user', undefined);
}

export function discardOthersDrafts(): void {
  discardDraftsExcept(lastUser);
}
