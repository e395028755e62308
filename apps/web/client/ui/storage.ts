// A browser may refuse storage, or have none left, and the app must work without it.
const PREFIX = 'scratchwork:';

/** `sessionStorage` is one tab's own. */
type Area = 'localStorage' | 'sessionStorage';

export function readStored<Value>(key: string, area: Area = 'localStorage'): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. Returns whether the browser took it. */
export function writeStored(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string, area: Area = 'localStorage'): string[] {
  try {
    return Object.keys(window[area]).flatMap((key) =>
      key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}
