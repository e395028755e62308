import { type ErrorBody, ToolError } from '@scratchwork/contracts';
import { checkEdits, draw, excerptOf, toUpload } from '../checkpoints/data.ts';
import { drawMermaid, mermaidOf } from '../diagrams/mermaid-source.ts';
import { render } from '../drawing/render.ts';
import { fromFile } from '../importing/from-file.ts';
import { fromMermaid } from '../mermaid/convert.ts';
import { contentFrom, revise } from '../scenes/content/revise.ts';
import { undoOps } from '../scenes/content/undo.ts';

/** All that reads, lays out or draws a scene. Checkpoints come and go as text, which is cheap to pass. */
const jobs = {
  draw,
  checkEdits,
  fromFile,
  toUpload,
  excerptOf,
  render,
  fromMermaid,
  drawMermaid,
  mermaidOf,
  contentFrom,
  revise,
  undoOps,
};

export type Jobs = typeof jobs;
export type Answer = { result: unknown } | { error: ErrorBody };

// Libraries print what they stumble on, which may be a user's content.
for (const method of ['log', 'info', 'warn', 'error'] as const) console[method] = () => {};

export default async function work({ name, args }: { name: keyof Jobs; args: never[] }): Promise<Answer> {
  try {
    const job: (...args: never[]) => unknown = jobs[name];
    return { result: await job(...args) };
  } catch (error) {
    if (error instanceof ToolError) return { error: error.toJSON() };
    throw error;
  }
}
