import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { familyName, type MeasureText } from '@scratchwork/scene';
import { CJK_FAMILY, EMOJI_FONT, type Face, fontFaces } from '../assets.ts';

/** Excalidraw leaves Helvetica to the system, and draws with this where there is none. */
const STAND_INS = new Map([['Helvetica', 'Liberation Sans']]);
/** Has the Greek letters, arrows and symbols that the hand-drawn families lack. */
const LAST_RESORT = 'Liberation Sans';
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20E3/u;

const aliases = new Map<string, string>();
const pathsByCharacter = new Map<string, string | undefined>();
const ruler = createCanvas(1, 1).getContext('2d');
let rulerFont = '';

/** Skia takes one file for each family name, so each file is loaded, when first needed, under a name of its own. */
function aliasOf(path: string): string {
  let alias = aliases.get(path);
  if (!alias) {
    alias = `face${aliases.size}`;
    GlobalFonts.registerFromPath(path, alias);
    aliases.set(path, alias);
  }
  return alias;
}

function pathFor(family: string, character: string): string | undefined {
  const key = family + character;
  if (!pathsByCharacter.has(key)) {
    const code = character.codePointAt(0) ?? 0;
    const covers = (name: string): Face | undefined =>
      fontFaces().findLast(
        (face) => face.family === name && face.ranges.some(([first, last]) => first <= code && code <= last),
      );
    pathsByCharacter.set(key, covers(family)?.path);
  }
  return pathsByCharacter.get(key);
}

/** The canvas font that has a glyph for each character of the text. */
export function fontFor(text: string, family: string, size: number): string {
  const characters = [...new Set(` ${text}`)];
  const own = characters.map((character) => pathFor(STAND_INS.get(family) ?? family, character));
  // A family that is one file claims every character, so anything beyond ASCII brings in the fallbacks.
  const rare = characters.filter((character) => character > '~');
  const fallbacks =
    rare.length === 0
      ? []
      : [
          ...(EMOJI.test(text) ? [EMOJI_FONT] : []),
          ...rare.map((character) => pathFor(CJK_FAMILY, character)),
          pathFor(LAST_RESORT, ' '),
        ];
  const paths = new Set([...own, ...fallbacks].filter((path) => path !== undefined));
  return `${size}px ${[...paths].map(aliasOf).join(', ')}`;
}

export function widthOf(line: string, family: string, size: number): number {
  const font = fontFor(line, family, size);
  if (font !== rulerFont) ruler.font = font;
  rulerFont = font;
  return ruler.measureText(drawable(line)).width;
}

/** The canvas refuses a string with a NUL in it. */
export function drawable(text: string): string {
  return text.replaceAll('\0', '');
}

export const measureText: MeasureText = (line, { fontFamily, fontSize }) =>
  widthOf(line, familyName(fontFamily), fontSize);
