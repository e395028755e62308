export interface Font {
  fontSize: number;
  /** Excalidraw's number for the family. */
  fontFamily: number;
}

/** The width of one line. */
export type MeasureText = (line: string, font: Font) => number;

export const EXCALIFONT = 5;

const FAMILIES = new Map<number, [name: string, lineHeight: number]>([
  [1, ['Virgil', 1.25]],
  [2, ['Helvetica', 1.15]],
  [3, ['Cascadia', 1.2]],
  [EXCALIFONT, ['Excalifont', 1.25]],
  [6, ['Nunito', 1.35]],
  [7, ['Lilita One', 1.15]],
  [8, ['Comic Shanns', 1.25]],
  [9, ['Liberation Sans', 1.15]],
]);

export function familyName(fontFamily: number): string {
  return FAMILIES.get(fontFamily)?.[0] ?? 'Excalifont';
}

export function lineHeightOf(fontFamily: number): number {
  return FAMILIES.get(fontFamily)?.[1] ?? 1.25;
}

/** For callers that have no fonts. */
export const estimateWidth: MeasureText = (line, { fontSize }) => (line.length * fontSize) / 2;

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const BREAKS = new RegExp(
  String.raw`(?=\s)|(?<=[\s-])|(?<![(（「『])(?=[${CJK}])|(?<=[${CJK}])(?![-,.!?)、。，！？：；）」』ー])`,
  'u',
);
const graphemes = new Intl.Segmenter();

/** The pieces between which a line may break: words, spaces and single CJK characters. */
export function piecesOf(line: string): string[] {
  return line.split(BREAKS);
}

function wrapLine(line: string, widthOf: (text: string) => number, maxWidth: number): string[] {
  if (maxWidth === Infinity || widthOf(line) <= maxWidth) return [line];
  const lines: string[] = [];
  let current = '';
  /** The sum of the pieces' widths. Measuring the whole line for each piece would take quadratic time. */
  let used = 0;
  const add = (piece: string, width: number): void => {
    const isNearEdge = used + width > maxWidth - width;
    if (current && isNearEdge && piece.trim() && widthOf(current + piece) > maxWidth) {
      lines.push(current.trimEnd());
      [current, used] = ['', 0];
    }
    current += piece;
    used += width;
  };
  for (const piece of piecesOf(line)) {
    const width = widthOf(piece);
    if (width <= maxWidth) add(piece, width);
    else for (const { segment } of graphemes.segment(piece)) add(segment, widthOf(segment));
  }
  return [...lines, current.trimEnd()];
}

export interface TextBlock {
  /** With the line breaks that wrapping added. */
  text: string;
  width: number;
  height: number;
}

export function layOutText(
  words: string,
  font: Font & { lineHeight?: number },
  measure: MeasureText,
  maxWidth = Infinity,
): TextBlock {
  const lines = words
    .replaceAll('\t', '        ')
    .split(/\r\n?|\n/)
    .flatMap((line) => wrapLine(line, (text) => measure(text, font), maxWidth));
  const width = lines.reduce((widest, line) => Math.max(widest, measure(line || ' ', font)), 0);
  return {
    text: lines.join('\n'),
    width: Math.ceil(width),
    height: lines.length * font.fontSize * (font.lineHeight ?? lineHeightOf(font.fontFamily)),
  };
}
