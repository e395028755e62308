import type { Content, Pad } from '../../pads/model.ts';
import { smallDigestOf } from '../digest.ts';
import { PAD_ITSELF } from './entries.ts';

export interface Document {
  readonly id: string;
  readonly version: number;
  readonly content: Content;
}

/** What is searched of a pad, in order: its own description, if it has any, then its cells. */
export function documentsOf({ head, details, cells }: Pad): readonly Document[] {
  const text = [head.title, head.description, details.summary].filter(Boolean).join('\n');
  // The pad's version rises with every append, so the text stands for its own version.
  return text ? [{ id: PAD_ITSELF, version: smallDigestOf(text), content: { text } }, ...cells] : cells;
}
