import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Excalidraw, bundled for Node. */
export const EXCALIDRAW_BUNDLE = new URL('../dist/excalidraw.js', import.meta.url);
/** The `ListedFace`s that the bundle asks for. */
export const FONT_LIST = new URL('../dist/fonts.json', import.meta.url);
export const WIDGET_PAGE = new URL(import.meta.resolve('@scratchwork/widget/mcp-app.html'));
export const EMOJI_FONT = fileURLToPath(
  import.meta.resolve('@fontsource/noto-emoji/files/noto-emoji-emoji-400-normal.woff2'),
);
export const CJK_FAMILY = 'Xiaolai';

const FONT_FOLDER = new URL('./fonts/', import.meta.resolve('@excalidraw/excalidraw'));

/** Excalidraw cuts each family into files by Unicode range. */
export interface ListedFace {
  family: string;
  /** Within Excalidraw's font folder. */
  source: string;
  ranges: [first: number, last: number][];
}

export interface Face extends ListedFace {
  file: string;
  path: string;
}

let faces: Face[] | undefined;

export function fontFaces(): Face[] {
  faces ??= (JSON.parse(readFileSync(FONT_LIST, 'utf8')) as ListedFace[]).map((face) => ({
    ...face,
    file: basename(face.source),
    path: fileURLToPath(new URL(face.source, FONT_FOLDER)),
  }));
  return faces;
}

export function buildProblem(): string | undefined {
  const isBuilt = [EXCALIDRAW_BUNDLE, FONT_LIST, WIDGET_PAGE].every((url) => existsSync(url));
  return isBuilt ? undefined : 'The renderer and the widget are not built. Run "pnpm build".';
}
