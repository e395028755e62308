import type { MeasureText } from './text.ts';

/** Excalifont's advances from the space to the tilde, in hundredths of the font size. */
const ASCII = [
  40, 32, 38, 79, 73, 93, 72, 22, 45, 41, 53, 55, 26, 42, 28, 57, 67, 43, 70, 61, 59, 62, 64, 56, 64, 63, 27,
  30, 55, 55, 55, 47, 83, 68, 77, 63, 78, 71, 67, 78, 58, 55, 57, 62, 55, 77, 64, 77, 70, 77, 74, 63, 86, 73,
  60, 79, 63, 57, 84, 48, 59, 50, 51, 67, 60, 58, 56, 51, 61, 54, 50, 56, 57, 25, 33, 54, 23, 67, 53, 60, 54,
  54, 42, 55, 56, 55, 53, 70, 60, 53, 58, 51, 30, 55, 67,
];
const MONOSPACED = new Map([
  [3, 59],
  [8, 55],
]);

function advanceOf(code: number, fontFamily: number): number {
  if (code > 0xffff) return 127;
  if (code >= 0x2190) return 100;
  return MONOSPACED.get(fontFamily) ?? ASCII[code - 32] ?? 64;
}

/** Needs no fonts, so that a patch gives the same scene on the server and in every browser. It errs wide. */
export const typicalWidth: MeasureText = (line, { fontSize, fontFamily }) => {
  let hundredths = 0;
  for (const character of line) hundredths += advanceOf(character.codePointAt(0) ?? 0, fontFamily);
  return (hundredths * fontSize) / 100;
};
