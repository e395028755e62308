import { isJsonObject, type JsonObject } from '@scratchwork/contracts';
import { deepEqual } from 'fast-equals';
import { diff3Merge } from 'node-diff3';

/** Comparing takes time in the square of the length, so past this many pieces both sides are kept whole. */
const MAX_PIECES = 4000;

type Settle = (base: string[], mine: string[], theirs: string[]) => string[];

function mergeLists(base: string[], mine: string[], theirs: string[], settle: Settle): string[] {
  if (base.length > MAX_PIECES) return settle(base, mine, theirs);
  return diff3Merge(mine, base, theirs).flatMap(({ ok, conflict }) =>
    conflict ? settle(conflict.o, conflict.a, conflict.b) : ok,
  );
}

/** Word by word. Where both sides wrote in one place, both are kept, theirs first. */
export function mergeWords(base: string, mine: string, theirs: string): string {
  const words = (text: string): string[] => text.match(/\s*\S+|\s+/g) ?? [];
  return mergeLists(words(base), words(mine), words(theirs), (_, myWords, theirWords) => {
    const [my, their] = [myWords.join(''), theirWords.join('')];
    if (my.startsWith(their)) return [my];
    return their.startsWith(my) ? [their] : [their, /^\s/.test(my) ? my : ` ${my}`];
  }).join('');
}

function mergeItems(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const texts = (items: unknown[]): string[] => items.map((item) => JSON.stringify(item));
  const parse = (text = 'null'): unknown => JSON.parse(text);
  return mergeLists(texts(base), texts(mine), texts(theirs), (was, my, their) => {
    const paired = Math.min(was.length, my.length, their.length);
    const merged = was
      .slice(0, paired)
      .map((item, at) => mergeValue(parse(item), parse(my[at]), parse(their[at])));
    const unpaired = [...their.slice(paired), ...my.slice(paired)].filter((item) => !was.includes(item));
    return [...texts(merged), ...unpaired];
  }).map(parse);
}

function mergeValue(base: unknown, mine: unknown, theirs: unknown, key?: string): unknown {
  if (deepEqual(mine, base)) return theirs;
  if (deepEqual(theirs, base) || deepEqual(theirs, mine)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeItems(Array.isArray(base) ? base : [], mine, theirs);
  if (isJsonObject(mine) && isJsonObject(theirs)) {
    const was = isJsonObject(base) ? base : {};
    const keys = Object.keys({ ...theirs, ...mine });
    return Object.fromEntries(keys.map((one) => [one, mergeValue(was[one], mine[one], theirs[one], one)]));
  }
  const areTexts = key === 'text' && typeof mine === 'string' && typeof theirs === 'string';
  return areTexts ? mergeWords(typeof base === 'string' ? base : '', mine, theirs) : mine;
}

const isDefault = ([name, value]: [string, unknown]): boolean =>
  value === 'default' || value === false || (name === 'textAlignment' && value === 'left');

/** Without the ids and default settings that the note editor adds, which would make every block look changed. */
export function plainBlocks(blocks: unknown): JsonObject[] {
  return (Array.isArray(blocks) ? blocks : [])
    .filter(isJsonObject)
    .map(({ type, props, content, children }) => ({
      type,
      props: Object.fromEntries(
        Object.entries(isJsonObject(props) ? props : {}).filter((one) => !isDefault(one)),
      ),
      content,
      children: plainBlocks(children),
    }));
}

/** Block by block, and word by word inside a block that both sides changed. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  const blocks = (note: string): unknown[] => plainBlocks(JSON.parse(note));
  return JSON.stringify(mergeItems(blocks(base), blocks(mine), blocks(theirs)));
}
