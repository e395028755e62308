import type { SceneElement } from '@scratchwork/scene';

let storageKey: string | undefined;

/** A sandboxed frame may have no storage, or a full one. */
function withStorage<Result>(use: (storage: Storage, key: string) => Result): Result | null {
  try {
    return storageKey ? use(localStorage, storageKey) : null;
  } catch {
    return null;
  }
}

export function setStorageKey(checkpointId: string): void {
  storageKey = `excalidraw:${checkpointId}`;
}

function loadList(suffix: string): SceneElement[] | null {
  const stored: unknown = withStorage((storage, key) => JSON.parse(storage.getItem(key + suffix) ?? 'null'));
  return Array.isArray(stored) ? stored : null;
}

export function loadPersistedElements(): SceneElement[] | null {
  return loadList('');
}

/** What the edits in an unsaved copy started from. */
export function loadUnsavedBase(): SceneElement[] | undefined {
  return loadList(':unsaved') ?? undefined;
}

/** The copy counts as newer than the server's until `markSaved`. */
export function persistElements(
  elements: readonly SceneElement[],
  base: readonly SceneElement[] | undefined,
): void {
  withStorage((storage, key) => {
    storage.setItem(key, JSON.stringify(elements));
    storage.setItem(`${key}:unsaved`, JSON.stringify(base ?? null));
  });
}

export function markSaved(): void {
  withStorage((storage, key) => storage.removeItem(`${key}:unsaved`));
}

export function hasUnsavedCopy(): boolean {
  return withStorage((storage, key) => storage.getItem(`${key}:unsaved`)) !== null;
}
