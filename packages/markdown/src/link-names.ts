// Which item a link means, given the names that items have and had. docs/guides/links.md gives the rules.
import { foldedName } from '@scratchwork/contracts';
import { pathFrom } from './paths.ts';

export { folderOf, pathFrom } from './paths.ts';

/** The kinds of name, in order of precedence among items that share a name in one folder. */
const KINDS = ['file', 'title', 'id', 'permalink', 'alias'] as const;
/** The most ways in which a link is split into name and heading. A title may have a `#` of its own, but not dozens. */
const MOST_READINGS = 4;

/** A name that an item has, or had `until` some time. `name` and `folder` are in the form that `nameForm` gives. */
export interface Name {
  readonly kind: (typeof KINDS)[number];
  readonly name: string;
  readonly folder: string;
  readonly from: number;
  readonly until?: number;
}

/** A link, with the folder of its note and the time when it was written. */
export interface WrittenLink {
  destination: string;
  folder: string;
  since: number;
}

export interface Match<Item> {
  item: Item;
  heading?: string;
  /** The item had given up the name before the link was written, and nothing else here has it. */
  isOutdated: boolean;
}

type Held<Item> = Name & { item: Item };

/** The form in which names are compared. */
export function nameForm(text: string): string {
  return foldedName(text)
    .replace(/\s+/g, ' ')
    .replace(/(?<=[^/])\.(?:md|markdown)$/, '');
}

/** The last segment of a name, which every link to that name must also end in. */
export function lastPart(name: string): string {
  return name.split('/').findLast((part) => part !== '') ?? '';
}

/** The ways to split a destination into a name and a heading, the longest name first, since `C#` is a name too. */
export function readingsOf(destination: string): { name: string; heading?: string }[] {
  const parts = destination.split('#');
  if (parts[0]?.trim() === '') return [];
  const heading = parts.at(-1)?.trim() || undefined;
  const split = parts
    .slice(1, MOST_READINGS)
    .map((_, place) => ({ name: nameForm(parts.slice(0, place + 1).join('#')), heading }));
  return [{ name: nameForm(destination) }, ...split.reverse()];
}

const pathOf = ({ folder, name }: Name): string => pathFrom('', `${folder}/${name}`) ?? name;
const isAlias = ({ kind }: Name): number => Number(kind === 'alias');
const heldAt = (name: Name, time: number): boolean => name.from < time && time <= (name.until ?? Infinity);

/** The name alone, and then with more and more of its folder. */
function endingsOf({ folder, name }: Name): string[] {
  const parts = folder === '' ? [] : folder.split('/');
  return [name, ...parts.map((_, place) => [...parts.slice(place), name].join('/'))];
}

/** Some items' names, ready for links to be looked up among them. */
export class Names<Item> {
  readonly #byPath: Map<string, Held<Item>[]>;
  readonly #byEnding = new Map<string, Held<Item>[]>();

  /** Where all else is equal, the earlier of `items` wins. */
  constructor(items: readonly Item[], namesOf: (item: Item) => readonly Name[]) {
    const depthOf = ({ folder }: Name): number => (folder === '' ? 0 : folder.split('/').length);
    const ranked = items
      .flatMap((item) => namesOf(item).map((name) => ({ ...name, item })))
      .sort(
        (a, b) =>
          isAlias(a) - isAlias(b) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || depthOf(a) - depthOf(b),
      );
    this.#byPath = Map.groupBy(ranked, pathOf);
    for (const held of ranked) {
      for (const ending of endingsOf(held)) {
        if (!this.#byEnding.has(ending)) this.#byEnding.set(ending, []);
        this.#byEnding.get(ending)?.push(held);
      }
    }
  }

  find({ destination, folder, since }: WrittenLink): Match<Item> | undefined {
    for (const { name, heading } of readingsOf(destination)) {
      const ranked = this.#ranked(name, folder);
      // A link follows the first item that was renamed while the link pointed to it.
      const renamed = ranked
        .filter(({ until = 0 }) => until > since)
        .sort((a, b) => (a.until ?? 0) - (b.until ?? 0))
        .find((held) => ranked.find((other) => heldAt(other, held.until ?? 0))?.item === held.item);
      const holder = renamed ?? ranked.find(({ until }) => until === undefined);
      const found = holder ?? ranked.toSorted((a, b) => (b.until ?? 0) - (a.until ?? 0))[0];
      if (found) return { item: found.item, heading, isOutdated: !holder };
    }
    return undefined;
  }

  /** Best first: beside the note, from the top, and then anywhere. A path such as `../a` means one place only. */
  #ranked(name: string, folder: string): Held<Item>[] {
    const at = (start: string): Held<Item>[] => this.#byPath.get(pathFrom(start, name) ?? '') ?? [];
    if (/^\.{0,2}\//.test(name)) return at(folder);
    const near = [...at(folder), ...at('')].filter((held) => !isAlias(held));
    return near.concat(this.#byEnding.get(name) ?? []);
  }
}
