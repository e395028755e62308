import { posix } from 'node:path';
import { isImagePath } from '@scratchwork/contracts';
import { findLinks, pathFrom } from '@scratchwork/markdown/links';
import { foldedPath, sharedForm } from './places.ts';

/** Front matter names a cover or a thumbnail by a plain value, and Hugo's and Jekyll's templates by `src` or `link`. */
const OTHER_MENTIONS =
  /^[ \t]*[\w-]+[ \t]*[:=][ \t]*["']?(?:!?\[\[)?([^\n"'\]|]{1,500}\.\w{3,4})[\]"' \t]*\r?$|\{[{%][^\n{}]{0,200}?["' ]([^\s"'{}]{1,500}\.\w{3,4})["' ]|\}\}(\/[^\s"'(){}]{1,500}\.\w{3,4})/gm;

/** The images that a note refers to, as it names them. */
export function imagesIn(text: string): string[] {
  if (!/\.(?:png|jpe?g|gif|webp|avif|svg|bmp)\b/i.test(text)) return [];
  const mentioned = [...text.matchAll(OTHER_MENTIONS)].map(([, ...names]) => names.join(''));
  const targets = [
    ...findLinks(text).map(({ target }) => target),
    ...mentioned.filter((name) => !name.includes('://')),
  ];
  return [...new Set(targets.filter(isImagePath).map(sharedForm))];
}

/**
 * Gives the way to find, among these paths, the image that a note means. That is the one relative to the note, or
 * else the one whose path ends so: Obsidian writes a bare name, and Hugo a path from `static`.
 */
export function imageFinder(
  paths: Iterable<string>,
): (notePath: string, target: string) => string | undefined {
  const shortestFirst = [...paths].sort((a, b) => a.length - b.length || a.localeCompare(b));
  const byName = Map.groupBy(shortestFirst, (path) => foldedPath(posix.basename(path)));
  return (notePath, target) => {
    const namesakes = byName.get(foldedPath(posix.basename(target))) ?? [];
    const relative = pathFrom(posix.dirname(notePath), target) ?? '';
    return (
      namesakes.find((path) => sharedForm(path) === sharedForm(relative)) ??
      namesakes.find((path) => foldedPath(path) === foldedPath(relative)) ??
      namesakes.find((path) => `/${foldedPath(path)}`.endsWith(posix.join('/', foldedPath(target))))
    );
  };
}
