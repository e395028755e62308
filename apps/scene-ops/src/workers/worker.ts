import { type ErrorBody, ToolError } from '@scratchwork/contracts';
import { toUpload } from '../checkpoints/data.ts';
import { checkpointText } from '../diagrams/checkpoint-form.ts';
import { draw, drawFromFile, drawFromMermaid, drawOldCheckpoint, problemsOf } from '../diagrams/draw.ts';
import { mermaidOf } from '../diagrams/mermaid-source.ts';
import { excerptOf } from '../diagrams/title.ts';
import { mergeSave, readSave } from '../diagrams/widget-edits.ts';
import { render } from '../drawing/render.ts';
import { opsBetween } from '../scenes/content/ops-between.ts';
import { contentFrom, revise } from '../scenes/content/revise.ts';
import { undoOps } from '../scenes/content/undo.ts';

/** All that reads, lays out or draws a scene. */
const jobs = {
  draw,
  drawFromFile,
  drawFromMermaid,
  drawOldCheckpoint,
  problemsOf,
  checkpointText,
  readSave,
  mergeSave,
  opsBetween,
  toUpload,
  excerptOf,
  render,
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
