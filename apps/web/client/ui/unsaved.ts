import { storedKeys, writeStored } from './storage.ts';

const START = 'draft:';
const places: Map<string, unknown>[] = [];

let isSigningIn = false;

/** The key of a user's draft of something, in memory or in the browser's storage. */
export function draftKey(principal: string | undefined, ...names: string[]): string {
  return START + JSON.stringify([principal, ...names]);
}

/** The drafts that outlast a load of the page, though not its tab. */
export const tabDraftKeys = (): string[] => storedKeys(START, 'sessionStorage');

/** The company's sign-in leaves the page but comes back to this tab, so the tab's drafts need no warning. */
export function leaveToSignIn(href: string): void {
  isSigningIn = true;
  location.replace(href);
}

/**
 * Makes a map for unsaved work that would be lost with this tab. While it is not empty, the browser asks before
 * leaving.
 */
export function holdUnsaved<Work>(): Map<string, Work> {
  const held = new Map<string, Work>();
  places.push(held);
  addEventListener('beforeunload', (event) => {
    const safe = isSigningIn ? tabDraftKeys() : [];
    if ([...held.keys()].some((key) => !safe.includes(key))) event.preventDefault();
  });
  return held;
}

const allKeys = (): string[] => [
  ...storedKeys(START),
  ...tabDraftKeys(),
  ...places.flatMap((held) => [...held.keys()]),
];

export const hasDrafts = (): boolean => allKeys().length > 0;

export function discardDraftsExcept(principal: string | undefined): void {
  const own = `${START}[${JSON.stringify(principal)},`;
  for (const key of allKeys().filter((each) => !each.startsWith(own))) {
    writeStored(key, undefined);
    writeStored(key, undefined, 'sessionStorage');
    for (const held of places) held.delete(key);
  }
}
