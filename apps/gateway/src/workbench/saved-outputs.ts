import { hash } from 'node:crypto';
import {
  type Cell,
  loadPad,
  outputText,
  type PadResult,
  readOutput,
  saveOutputs,
} from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';
import { type Pad, readPad } from './read-pad.ts';

/** A long output keeps this much of its start, and as much of its end. */
const END_BYTES = 16_000;

export function fingerprintOf({ created_at }: Pad, { language, content }: Cell): string {
  return hash('sha256', `${created_at} ${language} ${content}`, 'base64url').slice(0, 11);
}

async function textOf(
  { outputs, output_id }: PadResult['cells'][number],
  { services, options }: ComposedCall,
): Promise<string> {
  if (output_id === undefined) return outputText(outputs).toWellFormed();
  const head = await services.call(readOutput, { output_id, limit: END_BYTES }, options);
  if (head.next_offset === undefined) return head.text ?? '';
  const offset = Math.max(head.next_offset, head.size - END_BYTES);
  const tail = await services.call(readOutput, { output_id, offset, limit: END_BYTES }, options);
  const gap = offset > head.next_offset ? `\n… ${offset - head.next_offset} bytes left out …\n` : '';
  return `${head.text}${gap}${tail.text}`;
}

/** Saves the outputs of the cells that ran and are still as they were. Resolves to a warning about the others. */
export async function keepOutputs(run: PadResult, call: ComposedCall): Promise<string | undefined> {
  const { services, options } = call;
  const { scratch_id } = run;
  const ran = run.cells.filter(({ status }) => status !== 'pending');
  const texts: string[] = [];
  for (const cell of ran) texts.push(await textOf(cell, call));
  const outline = await services.call(
    loadPad,
    { scratch_id, max_chars: 0, include_metadata: false },
    options,
  );
  const present = new Set(outline.scratchpad.cells.map(({ cell_id }) => cell_id));
  const cell_ids = ran.map(({ cell_id }) => cell_id).filter((id) => present.has(id));
  const pad =
    cell_ids.length > 0 ? await readPad({ scratch_id, cell_ids }, call, 'Run fewer at a time.') : undefined;
  const current = new Map(pad?.cells.map((cell) => [cell.cell_id, fingerprintOf(pad, cell)]));
  const outputs = ran.flatMap(({ cell_id }, index) =>
    current.get(cell_id) === run.fingerprints[index] ? [{ cell_id, text: texts[index] ?? '' }] : [],
  );
  const kept =
    outputs.length > 0 ? (await services.call(saveOutputs, { scratch_id, outputs }, options)).kept : [];
  const changed = ran.length - outputs.length;
  const warnings = [
    changed > 0 && `No output was saved for cells that were edited or deleted meanwhile (${changed}).`,
    kept.length > 0 &&
      `These output cells were not replaced, since someone changed them after you last read them: ${kept.join(', ')}.`,
  ];
  return warnings.filter(Boolean).join(' ') || undefined;
}
