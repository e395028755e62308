import { storedKeys, writeStored } from './storage.ts';

const START = 'draft:';
const places: Map<string, unknown>[] = [];

/** The key of a user's draft of something, in memory or in the browser's storage. */
export function draftKey(principal: string | undefined, ...names: string[]): string {
  return START + JSON.stringify([principal, ...names]);
}

/** A place for work that only this page's memory holds. While it has any, the browser asks before leaving. */
export function holdUnsaved<Work>(): Map<string, Work> {
  const held = new Map<string, Work>();
  places.push(held);
  addEventListener('beforeunload', (event) => held.size > 0 && event.preventDefault());
  return held;
}

const allKeys = (): string[] => [...storedKeys(START), ...places.flatMap((held) => [...held.keys()])];

export const hasDrafts = (): boolean => allKeys().length > 0;

export function discardDraftsExcept(principal: string | undefined): void {
  const own = `${START}[${JSON.stringify(principal)},`;
  for (const key of allKeys().filter((each) => !each.startsWith(own))) {
    writeStored(key, undefined);
    for (const held of places) held.delete(key);
  }
}
