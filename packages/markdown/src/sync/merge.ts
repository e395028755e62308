import { fenceLanguage } from '../markdown.ts';
import { type Hunk, hunksOf, isBlank, sharedEnds } from './lines.ts';

/** `kept` means that both sides' lines follow each other. `marked` means that they stand between conflict markers. */
export type Clash = 'kept' | 'marked';

export interface Versions {
  base: readonly string[];
  file: readonly string[];
  pad: readonly string[];
  /**
   * The lines that the pad has had since the base. A file can get those through git, from a colleague who also syncs.
   */
  earlier: ReadonlySet<string>;
  /** The base is only a guess, so lines that both sides added in one place may well be two versions of one line. */
  isGuess: boolean;
}

type Side = 'file' | 'pad';
type Change = Hunk & { side: Side };

/** Changes that have to be settled together, and the lines of the base that they span. */
interface Group {
  start: number;
  end: number;
  changes: Change[];
}

interface Settled {
  lines: string[];
  clash?: Clash;
}

const FENCE = /^(?:`{3,}|~{3,})(.*)$/;

/** The key by which lines are compared. Fences are normalised, since a pad does not record how each was spelt. */
function keyOf(line: string): string {
  const info = FENCE.exec(line)?.[1];
  return info === undefined ? line : `\`\`\`${fenceLanguage(info.trim())}`;
}

function keysOf(lines: readonly string[]): string[] {
  return lines.filter((line) => !isBlank(line)).map(keyOf);
}

/** What follows each of these lines' fences, such as `py title="a"`. */
function infosOf(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => FENCE.exec(line)?.[1]?.trim() ?? []));
}

/** Whether `whole` has all of `part`, in that order. */
function holds(whole: readonly string[], part: readonly string[]): boolean {
  let found = 0;
  for (const key of keysOf(whole)) if (key === part[found]) found++;
  return found === part.length;
}

function grouped(changes: readonly Change[], joins: (group: Group, next: Change) => boolean): Group[] {
  const groups: Group[] = [];
  for (const change of changes) {
    const last = groups.at(-1);
    if (last && joins(last, change)) {
      last.changes.push(change);
      last.end = Math.max(last.end, change.end);
    } else groups.push({ start: change.start, end: change.end, changes: [change] });
  }
  return groups;
}

/** The base from `start` to `end`, with each group replaced by what it settles to. */
function spliced(
  base: readonly string[],
  { start, end }: Pick<Group, 'start' | 'end'>,
  parts: readonly (Hunk & Settled)[],
): Settled {
  const pieces = parts.flatMap((part, index) => [
    base.slice(parts[index - 1]?.end ?? start, part.start),
    part.lines,
  ]);
  const clash = (['marked', 'kept'] as const).find((kind) => parts.some((part) => part.clash === kind));
  return { lines: [...pieces, base.slice(parts.at(-1)?.end ?? start, end)].flat(), clash };
}

/** What one side made of a group's lines, and which lines it wrote there. */
function sideOf(group: Group, side: Side, base: readonly string[]): { lines: string[]; written: string[] } {
  const own = group.changes.filter((change) => change.side === side);
  return { lines: spliced(base, group, own).lines, written: keysOf(own.flatMap(({ lines }) => lines)) };
}

function marked(file: readonly string[], pad: readonly string[]): Settled {
  const [head, tail] = sharedEnds(file, pad);
  const own = (lines: readonly string[]): string[] => lines.slice(head, lines.length - tail);
  const both = ['<<<<<<< file', ...own(file), '=======', ...own(pad), '>>>>>>> pad'];
  return { lines: [...file.slice(0, head), ...both, ...file.slice(file.length - tail)], clash: 'marked' };
}

/** Settles changes to the very same lines. */
function settleOverlap(group: Group, { base }: Versions): Settled {
  const [file, pad] = [sideOf(group, 'file', base), sideOf(group, 'pad', base)];
  const old = keysOf(base.slice(group.start, group.end));
  if (group.changes.every(({ side }) => side === 'pad')) return pad;
  if (pad.written.length === 0 && holds(pad.lines, old)) return file;
  if (file.written.length === 0 && holds(file.lines, old)) return pad;
  if (file.written.length === 0 && pad.written.length === 0)
    return { lines: file.lines.filter((line) => pad.lines.includes(line)) };
  // If one side deleted the lines and the other edited them, the edit wins.
  if (file.written.length === 0) return { ...pad, clash: 'kept' };
  if (pad.written.length === 0) return { ...file, clash: 'kept' };
  if (old.length === 0) return { lines: [...file.lines, ...pad.lines], clash: 'kept' };
  return marked(file.lines, pad.lines);
}

/**
 * Settles changes that are separated only by blank lines. Both sides may have made the same change with different blank
 * lines.
 */
function settleNeighbours(group: Group, versions: Versions, superseded: ReadonlySet<string>): Settled {
  const { base, isGuess } = versions;
  const [file, pad] = [sideOf(group, 'file', base), sideOf(group, 'pad', base)];
  if (group.changes.every(({ side }) => side === 'pad')) return pad;
  if (pad.written.length > 0 && holds(file.lines, keysOf(pad.lines))) return file;
  const notSuperseded = keysOf(file.lines).filter((key) => !superseded.has(key));
  // A fence's title is no part of its key, but is the user's text all the same.
  const hasSameFences = infosOf(file.lines).isSubsetOf(infosOf(pad.lines));
  if (file.written.length > 0 && hasSameFences && holds(pad.lines, notSuperseded)) return pad;
  if (isGuess && file.written.length > 0 && pad.written.length > 0) return marked(file.lines, pad.lines);
  const overlapping = grouped(
    group.changes,
    ({ start, end }, next) => next.start < end || next.end === start,
  );
  return spliced(
    base,
    group,
    overlapping.map((each) => ({ ...each, ...settleOverlap(each, versions) })),
  );
}

/** Merges two versions of a text by lines. A line that either side wrote is never dropped for the other's sake. */
export function mergeLines(versions: Versions): Settled {
  const { base, pad, earlier } = versions;
  const changes = (['file', 'pad'] as const)
    .flatMap((side) => hunksOf(base, versions[side]).map((hunk) => ({ ...hunk, side })))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const superseded = earlier.difference(new Set([...base, ...pad]));
  const groups = grouped(changes, ({ end }, { start }) => base.slice(end, start).every(isBlank));
  const settle = (group: Group): Settled =>
    group.changes.every(({ side }) => side === 'file')
      ? sideOf(group, 'file', base)
      : settleNeighbours(group, versions, superseded);
  return spliced(
    base,
    { start: 0, end: base.length },
    groups.map((group) => ({ ...group, ...settle(group) })),
  );
}
