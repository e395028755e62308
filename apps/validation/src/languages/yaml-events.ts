import { quote } from '@scratchwork/contracts';
import {
  type DocumentDirective,
  EVENT_ID,
  type Event,
  getScalarValue,
  type Schema,
  YAMLException,
} from 'js-yaml';
import { MAX_DATA_DEPTH, type Problem } from '../report.ts';

const ABSENT = -1;
/** Aliases may add this many nodes, and `GROWTH` more for each one written. */
const FREE_NODES = 100_000;
const GROWTH = 10;
const CHARACTERS_PER_NODE = 100;

interface Extent {
  nodes: number;
  depth: number;
  isOpen: boolean;
}

/** Works out how far the aliases would expand, without expanding them. Throws a `YAMLException`. */
export function limitAliases(events: Event[], text: string): void {
  const anchors = new Map<string, Extent>();
  const open: Extent[] = [];
  let budget = FREE_NODES + GROWTH * events.length;
  const addToParent = (child: Extent | undefined): void => {
    const parent = open.at(-1);
    if (child) child.isOpen = false;
    if (!child || !parent) return;
    parent.nodes += child.nodes;
    parent.depth = Math.max(parent.depth, child.depth + 1);
  };
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) anchors.clear();
    else if (event.type === EVENT_ID.POP) addToParent(open.pop());
    else if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(text.slice(event.anchorStart, event.anchorEnd));
      const refuse = (problem: string): never => YAMLException.throwAt(text, event.anchorStart - 1, problem);
      if (target?.isOpen) refuse('this alias stands inside its own anchor, so it expands without end');
      budget -= target?.nodes ?? 0;
      if (budget < 0) refuse('runaway alias expansion: the aliases up to here repeat too much');
      if (open.length + (target?.depth ?? 0) > MAX_DATA_DEPTH)
        refuse(`this alias nests over ${MAX_DATA_DEPTH} deep`);
      addToParent(target);
    } else {
      const length = event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0;
      const extent = { nodes: 1 + length / CHARACTERS_PER_NODE, depth: 0, isOpen: true };
      if (event.anchorStart !== ABSENT) anchors.set(text.slice(event.anchorStart, event.anchorEnd), extent);
      if (event.type === EVENT_ID.SCALAR) addToParent(extent);
      else open.push(extent);
    }
  }
}

function expandTag(written: string, directives: DocumentDirective[]): string {
  if (written.startsWith('!<')) return written.slice(2, -1);
  const handle = /^![\w-]*!/.exec(written)?.[0] ?? '!';
  const declared = directives.find((directive) => directive.kind === 'tag' && directive.handle === handle);
  const prefix = declared?.kind === 'tag' ? declared.prefix : handle === '!!' ? 'tag:yaml.org,2002:' : handle;
  return prefix + written.slice(handle.length);
}

/** Takes unknown tags off their nodes, which are then read as plain data, and gives a warning for each. */
export function stripUnknownTags(events: Event[], text: string, schema: Schema): Problem[] {
  const known = new Set(schema.tags.map(({ tagName }) => tagName));
  const warnings: Problem[] = [];
  let directives: DocumentDirective[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) directives = event.directives;
    if (!('tagStart' in event) || event.tagStart === ABSENT) continue;
    const written = text.slice(event.tagStart, event.tagEnd);
    if (written === '!' || known.has(expandTag(written, directives))) continue;
    const message = `Unknown tag ${quote(written)}; its value is read as plain data`;
    warnings.push({ code: 'UNKNOWN_TAG', message, offset: event.tagStart });
    event.tagStart = ABSENT;
    event.tagEnd = ABSENT;
  }
  return warnings;
}

/** Where a node starts; for a mapping's member, where its key does. */
export interface Place {
  offset: number | undefined;
  children?: Map<string, Place>;
}

/** The places of each document's nodes. */
export function outline(events: Event[], text: string): Place[] {
  let next = 0;
  const hasMore = (): boolean => events[next]?.type !== EVENT_ID.POP;
  const read = (): Place => {
    const event = events[next++];
    if (event?.type === EVENT_ID.ALIAS) return { offset: event.anchorStart - 1 };
    if (event?.type === EVENT_ID.SCALAR)
      return { offset: event.valueStart === ABSENT ? undefined : event.valueStart };
    const children = new Map<string, Place>();
    while (hasMore()) {
      const first = events[next];
      const place = read();
      if (event?.type !== EVENT_ID.MAPPING) children.set(String(children.size), place);
      else
        children.set(first?.type === EVENT_ID.SCALAR ? getScalarValue(text, first) : '', {
          ...read(),
          offset: place.offset,
        });
    }
    next++;
    return { offset: event && 'start' in event ? event.start : undefined, children };
  };
  const documents: Place[] = [];
  while (next < events.length) documents.push(read().children?.get('0') ?? { offset: undefined });
  return documents;
}
