/** The complete leading items of a JSON array that may be cut off anywhere. */
export function parsePartialElements(text: string | undefined): unknown[] {
  const source = text?.trimStart() ?? '';
  if (!source.startsWith('[')) return [];
  const items: unknown[] = [];
  let depth = 0;
  let itemStart = 0;
  let inString = false;
  for (let at = 1; at < source.length && depth >= 0; at++) {
    const character = source[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === '{' || character === '[') {
      if (depth++ === 0) itemStart = at;
    } else if ((character === '}' || character === ']') && --depth === 0) {
      try {
        items.push(JSON.parse(source.slice(itemStart, at + 1)));
      } catch {
        break;
      }
    }
  }
  return items;
}

/** Some hosts close a cut-off item for us, so the last one cannot be trusted until the input is final. */
export function excludeIncompleteLastItem<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, -1);
}
