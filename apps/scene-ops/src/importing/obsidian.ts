import { badArgument, MAX_INPUT_BYTES, quote } from '@scratchwork/contracts';
import LZString from 'lz-string';
import { tooLargeUnpacked } from './embedded.ts';

/** The plugin's first files have the JSON right under the heading, with no fence. */
const DRAWING = /^#{1,2} Drawing\n+(?:```(json|compressed-json)\n(.*?)\n```|(\{.*\}))/gms;
const TEXT_SECTION =
  /^#{1,2} Text Elements\n(.*?)^(?:%%|#{1,2} (?:Element Links|Embedded [Ff]iles|Drawing))$/ms;
/** Each text ends in the id of its element, as an Obsidian block reference. */
const TEXT_END = /\s\^(\S{8,})$/m;
const EMBEDDED_FILE = /^([\w-]+): (!?\[\[.*|\$\$.*|https?:.*)$/gm;

export interface ObsidianNote {
  json: string;
  /** The texts as the note has them, by element id. They are newer than the drawing's if the note was edited. */
  texts: Map<string, string>;
  /** What the note names for each image, by file id. The plugin keeps those elsewhere in the vault. */
  attachments: Map<string, string>;
}

function decompressed(packed: string): string {
  let json: string | null;
  try {
    json = LZString.decompressFromBase64(packed.replace(/\s/g, ''));
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeUnpacked();
    json = null;
  }
  if (!json) {
    throw badArgument(['json'], 'the compressed drawing in this note is damaged.', {
      hint: `Send the whole file, unchanged, or run ${quote('Decompress current Excalidraw file')} in Obsidian.`,
    });
  }
  if (json.length > MAX_INPUT_BYTES) throw tooLargeUnpacked();
  return json;
}

function textsIn(markdown: string): Map<string, string> {
  const pieces = (TEXT_SECTION.exec(markdown)?.[1] ?? '').split(TEXT_END);
  const texts = new Map<string, string>();
  for (let at = 1; at < pieces.length; at += 2) texts.set(pieces[at] ?? '', (pieces[at - 1] ?? '').trim());
  return texts;
}

/** Reads a note of Obsidian's Excalidraw plugin. Undefined if the text has no drawing under its heading. */
export function readObsidianNote(given: string): ObsidianNote | undefined {
  const markdown = given.replace(/\r\n?/g, '\n').replace(/(?<![ \t])[ \t]+$/gm, '');
  // The note's own prose comes first, and may have a heading of the same name.
  const found = [...markdown.matchAll(DRAWING)].at(-1);
  if (!found) return undefined;
  const [, format, fenced = '', bare] = found;
  const head = markdown.slice(0, found.index);
  return {
    json: format === 'compressed-json' ? decompressed(fenced) : (bare ?? fenced),
    texts: textsIn(markdown),
    attachments: new Map([...head.matchAll(EMBEDDED_FILE)].map(([, id = '', link = '']) => [id, link])),
  };
}
