import { badArgument, isJsonObject, quote } from '@scratchwork/contracts';
import {
  type CheckpointData,
  type Entry,
  isCamera,
  isPlainColour,
  isPseudo,
  keepingGeometry,
  type SceneElement,
  unknownTypeOf,
  wordsOf,
} from '@scratchwork/scene';
import { elementsOf, serialise } from '../checkpoints/data.ts';
import { readDocument } from '../read-input.ts';
import { shortList } from '../warnings.ts';
import { asPng, sceneInPng, sceneInSvg } from './embedded.ts';
import { type ObsidianNote, readObsidianNote } from './obsidian.ts';

const INLINE_IMAGE = /^data:image\/[\w.+-]+[;,]/;
/** The line that opens one of the common kinds, or a fence around any. */
const MERMAID =
  /^[ \t]*(?:```mermaid|flowchart|graph|(?:sequence|class|state|er)Diagram|mindmap|gantt|pie|gitGraph|timeline|journey|C4[A-Z]\w+)\b/m;

type Saved = Pick<ObsidianNote, 'json'> & Partial<ObsidianNote>;

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badArgument(['json'], 'this is neither a PNG nor text in UTF-8.');
  }
}

/** Finds the scene's JSON in any of the forms in which Excalidraw or its Obsidian plugin saves one. */
function unwrapped(input: string | Uint8Array): Saved {
  const png = asPng(input);
  if (png) return { json: sceneInPng(png) };
  const text = typeof input === 'string' ? input : textOf(input);
  if (/^\s*[{[]/.test(text)) return { json: text };
  const note = readObsidianNote(text);
  if (note) return note;
  if (/^\s*</.test(text) && text.includes('<svg')) return { json: sceneInSvg(text) };
  if (MERMAID.test(text))
    throw badArgument(['json'], 'this is Mermaid, not an Excalidraw drawing.', {
      hint: 'Send its text to diagram_from_mermaid.',
    });
  if (/^\s*(?:---|#)/.test(text)) {
    throw badArgument(['json'], 'this note has no drawing under a "Drawing" heading.', {
      hint: 'Send the whole .excalidraw.md file.',
    });
  }
  return { json: text };
}

/** Obsidian shows a link as its name alone, so a text with one differs from the note's without being stale. */
function withNoteText(entry: Entry, { texts }: Saved): Entry {
  const text = entry.type === 'text' && texts?.get(entry.id ?? '');
  if (!text || isPseudo(entry) || /\[\[|\]\(/.test(text)) return entry;
  const squeezed = (words: string): string => words.replace(/\s+/g, '');
  if (squeezed(text) === squeezed(wordsOf(entry))) return entry;
  // Clearing the height makes the text be measured again.
  return { ...entry, text, originalText: text, height: undefined };
}

function typeWarnings(elements: SceneElement[]): string[] {
  return [...Map.groupBy(elements, unknownTypeOf)].flatMap(([type, { length }]) =>
    type === undefined
      ? []
      : `The type ${quote(type)} is unknown here, so it is drawn as a box (${length} in all). An export keeps the type.`,
  );
}

/** Only the images that an element shows, and only from their own bytes, since a viewer would fetch any other. */
function imagesOf(
  elements: SceneElement[],
  given: CheckpointData['files'] = {},
  { attachments }: Saved,
): { files: CheckpointData['files']; warnings: string[] } {
  const isInline = (file: unknown): boolean => isJsonObject(file) && INLINE_IMAGE.test(String(file.dataURL));
  const shown = new Set(elements.flatMap(({ type, fileId }) => (type === 'image' && fileId) || []));
  const files = Object.entries(given).filter(([id, file]) => shown.has(id) && isInline(file));
  const missing = shown.difference(new Set(files.map(([id]) => id)));
  return {
    files: Object.fromEntries(files),
    warnings: [...missing].map(
      (id) =>
        `The image ${quote(attachments?.get(id) ?? id)} is not in the file, so a placeholder stands for it.`,
    ),
  };
}

/** A saved drawing as a checkpoint's JSON, with everything where its author put it. */
export function fromFile(input: string | Uint8Array): { data: string; warnings: string[] } {
  const saved = unwrapped(input);
  const { elements: entries, files: given, appState } = readDocument(saved.json, 'json');
  const elements = elementsOf(keepingGeometry(entries.map((entry) => withNoteText(entry, saved))));
  const { files, warnings } = imagesOf(elements, given, saved);
  if (appState && !isPlainColour(appState.viewBackgroundColor ?? '')) {
    delete appState.viewBackgroundColor;
    warnings.unshift('The background is not a colour, and is left out.');
  }
  return {
    data: serialise({ elements: [...elements, ...entries.filter(isCamera)], files, appState }, 'json'),
    warnings: shortList([...typeWarnings(elements), ...warnings]),
  };
}
