import { createHash } from 'node:crypto';
import { type SceneElement, wordsOf } from '@scratchwork/scene';
import { z } from 'zod';
import type { Content } from '../scenes/content/changes.ts';

/** What a person can restyle. */
export const LOOK = [
  'strokeColor',
  'backgroundColor',
  'fillStyle',
  'strokeStyle',
  'strokeWidth',
  'roughness',
  'roundness',
  'opacity',
  'fontSize',
  'fontFamily',
  'lineHeight',
  'textAlign',
  'verticalAlign',
  'startArrowhead',
  'endArrowhead',
  'link',
] as const;

const Original = z.object({
  id: z.string(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  /** Digests, which only need to tell whether something has changed. */
  look: z.string(),
  words: z.string(),
});

const MermaidRecord = z.object({
  source: z.string(),
  direction: z.string().optional(),
  /** Each element as the source alone draws it. What differs from this is a person's work. */
  originals: z.array(Original),
  /** A digest of the whole drawing, taken when the source was last applied to it. */
  digest: z.string(),
});

export type Original = z.infer<typeof Original>;
export type MermaidRecord = z.infer<typeof MermaidRecord>;

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 10);
}

export function originalOf(element: SceneElement): Original {
  const { id, x, y, width, height } = element;
  const look = LOOK.map((field) => (field === 'roundness' ? element.roundness?.type : element[field]));
  return { id, x, y, width, height, look: digestOf(look), words: digestOf(wordsOf(element)) };
}

/** Leaves out what the editor works out again when it opens a drawing: the size of text, and elbow routes. */
function geometryOf(element: SceneElement): number[] {
  const { type, x, y, width, height, points = [], containerId, elbowed, startBinding, endBinding } = element;
  if (containerId || (elbowed && startBinding && endBinding)) return [];
  return (type === 'text' ? [x, y] : [x, y, width, height, ...points.flat()]).map(Math.round);
}

export function digestOfDrawing(elements: readonly SceneElement[]): string {
  const rows = elements.map((element) => {
    const { id, type, angle, name, fileId, startBinding, endBinding } = element;
    const { look, words } = originalOf(element);
    const ends = [startBinding?.elementId, endBinding?.elementId];
    return JSON.stringify([id, type, angle || 0, name, fileId, ends, look, words, geometryOf(element)]);
  });
  return digestOf(rows.sort());
}

/** Any patch can write to `appState`, so what is there is checked. */
export function recordOf({ appState }: Content): MermaidRecord | undefined {
  return MermaidRecord.safeParse(appState.mermaid).data;
}
