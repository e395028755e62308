import type { JsonObject } from '@scratchwork/contracts';
import { folderOf, type Name, nameForm } from '@scratchwork/markdown/link-names';
import { now } from '../pads/clock.ts';
import { DEFAULT_NAMESPACE } from '../pads/metadata.ts';
import type { PadHead } from '../pads/model.ts';

// The names by which a link can refer to a pad.

/** Names are part of a pad's head, and every head stays in memory, so they are bounded. */
const [MOST_ALIASES, MOST_FORMER_NAMES, LONGEST_NAME] = [100, 100, 1000];

type Undated = Omit<Name, 'from' | 'until'>;

const folderOfNamespace = ({ namespace }: PadHead): string =>
  namespace === DEFAULT_NAMESPACE ? '' : namespace;
const isCurrent = ({ until }: Name): boolean => until === undefined;
const isSame = (a: Undated, b: Undated): boolean =>
  a.kind === b.kind && a.name === b.name && a.folder === b.folder;

/** Where a pad's relative links start. */
export function folderOfPad(head: PadHead): string {
  return head.path === undefined ? folderOfNamespace(head) : folderOf(head.path);
}

function named(kind: Name['kind'], text: unknown, folder = ''): Undated[] {
  if (typeof text !== 'string' || text.length > LONGEST_NAME) return [];
  const name = nameForm(text.replace(/^\/+|\/+$/g, ''));
  return name === '' ? [] : [{ kind, name, folder: nameForm(folder) }];
}

function namesInHead(head: PadHead): Undated[] {
  const folder = folderOfNamespace(head);
  return [
    ...named('file', head.path?.split('/').at(-1), folderOfPad(head)),
    ...named('title', head.title, folder),
    ...named('id', head.id, folder),
  ];
}

function namesInMetadata({ aliases, permalink }: JsonObject): Undated[] {
  const listed = [aliases].flat().slice(0, MOST_ALIASES);
  return [...named('permalink', permalink), ...listed.flatMap((alias) => named('alias', alias))];
}

export function namesOf(head: PadHead): readonly Name[] {
  return head.names ?? namesInHead(head).map((name) => ({ ...name, from: head.createdAt }));
}

/** A head's `names`, if they must change. `before` is the head that is stored, and `metadata` the user's own keys. */
export function changedNames(
  head: PadHead,
  before: PadHead | undefined,
  metadata?: JsonObject,
): Name[] | undefined {
  const known = namesOf(before ?? head);
  const held = known.filter(isCurrent);
  const wanted = [
    ...namesInHead(head),
    ...(metadata
      ? namesInMetadata(metadata)
      : held.filter(({ kind }) => kind === 'alias' || kind === 'permalink')),
  ];
  const lost = held.filter((name) => !wanted.some((other) => isSame(name, other)));
  const gained = wanted.filter((name) => !held.some((other) => isSame(name, other)));
  if (lost.length + gained.length === 0) return undefined;
  const at = before ? now() : head.createdAt;
  const former = [
    ...known.filter((name) => !isCurrent(name)),
    ...lost.map((name) => ({ ...name, until: at })),
  ];
  return [
    ...former.slice(-MOST_FORMER_NAMES),
    ...held.filter((name) => !lost.includes(name)),
    ...gained.map(({ kind, name, folder }) => ({ kind, name, folder, from: at })),
  ];
}
