import { convertToExcalidrawElements } from '@excalidraw/excalidraw';
import { EXCALIFONT, familyName, type MeasureText } from '@scratchwork/scene';
import { settings } from './settings.ts';

const CJK_FAMILY = 'Xiaolai';
/** A range that no text falls in, for a face that we have no file for. */
const NOTHING = 'U+10FFFF';

function sourceOf(family: string, sources: string): string | Uint8Array<ArrayBuffer> | undefined {
  const file = /([^/]+\.woff2)/.exec(sources)?.[1] ?? '';
  const carried = CARRIED_FONTS[file];
  // Bytes, since a host's content security policy may refuse a font at a `data:` URL.
  if (carried) return Uint8Array.from(atob(carried), (character) => character.charCodeAt(0));
  return family === CJK_FAMILY && settings.fontsUrl ? `url("${settings.fontsUrl}/${file}")` : undefined;
}

/** Takes over Excalidraw's font loading, and resolves once text can be measured. */
export async function loadFonts(): Promise<void> {
  const loading: Promise<unknown>[] = [];
  window.FontFace = class extends FontFace {
    constructor(family: string, sources: string | BufferSource, descriptors?: FontFaceDescriptors) {
      const source = typeof sources === 'string' ? sourceOf(family, sources) : sources;
      super(family, source ?? 'local(none)', source ? descriptors : { unicodeRange: NOTHING });
      if (source) document.fonts.add(this);
      if (typeof source === 'object') loading.push(this.loaded);
    }
  };
  // Excalidraw declares all its fonts when it first meets a text.
  convertToExcalidrawElements([{ type: 'text', x: 0, y: 0, text: ' ' }]);
  await Promise.allSettled(loading);
}

const ruler = document.createElement('canvas').getContext('2d');

export const measureText: MeasureText = (line, { fontFamily, fontSize }) => {
  if (!ruler) return (line.length * fontSize) / 2;
  ruler.font = `${fontSize}px "${familyName(fontFamily)}"${fontFamily === EXCALIFONT ? `, ${CJK_FAMILY}` : ''}`;
  return ruler.measureText(line).width;
};
