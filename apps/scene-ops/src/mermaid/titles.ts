import { preprocess } from '@mermaid-js/core/preprocess';
import { type SceneElement, wordsInPicture, wordsOf } from '@scratchwork/scene';
import type { Prepared } from 'mermaid';
import { plain } from './words.ts';

const MAX_NAMES = 3;
const MAX_NAME_LENGTH = 40;
/** What Mermaid calls a commit that has no id in a Git graph. */
const MADE_UP_COMMIT = /^\d+-[\da-f]{7}$/;

/** The title that the source gives, in a statement or in its front matter. Empty if there is none. */
export function ownTitle(source: string, { parse }: Prepared): string {
  const { title } = parse.model as { title?: unknown };
  return plain(typeof title === 'string' && title ? title : preprocess(source).frontMatter?.title);
}

/** The first line of each node's label, past any «stereotype». Members and arrows' labels are no names. */
function namesOfNodes(elements: SceneElement[]): string[] {
  const shapes = new Set(elements.filter(({ points }) => !points).map(({ id }) => id));
  return elements
    .filter(({ containerId }) => shapes.has(containerId ?? ''))
    .flatMap(
      (label) =>
        wordsOf(label)
          .split('\n')
          .find((line) => !line.startsWith('«')) ?? [],
    );
}

function listOf(names: string[], count: number): string {
  const cut = (name: string): string =>
    name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH).toWellFormed()}…` : name;
  return [...new Set(names.filter((name) => /\p{L}/u.test(name)))].slice(0, count).map(cut).join(', ');
}

/** A title for a diagram that has none: the first things in it, and for a picture its kind too. */
export function titleFrom(elements: SceneElement[], kind: string): string {
  const picture = elements.find(({ type }) => type === 'image');
  // A mind map is about its root.
  if (!picture) return listOf(namesOfNodes(elements), kind === 'mindmap' ? 1 : MAX_NAMES);
  const name = kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const subjects = listOf(
    wordsInPicture(picture)
      .split('\n')
      .filter((words) => !MADE_UP_COMMIT.test(words)),
    MAX_NAMES,
  );
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}${subjects && `: ${subjects}`}`;
}
