import {
  isJsonObject,
  type JsonObject,
  nestsTooDeep,
  quote,
  type ScenePatch,
  type ScenePatchOp,
  ScenePatchSchema,
} from '@scratchwork/contracts';
import { z } from 'zod';
import { checkEntry } from '../check-entry.ts';
import { isPlainColour } from '../colours.ts';
import { DRAWN_TYPES } from '../elements.ts';
import { checkBlocks, parseBlocks, tidyBlocks } from '../notes/blocks.ts';
import { noteFromEmbeddable } from '../notes/canvas.ts';

export type ValidationResult = { ok: true; patch: ScenePatch } | { ok: false; errors: string[] };

type Path = PropertyKey[];

export const MAX_ERRORS = 20;
const MAX_STEPS = 20_000;
const TYPES: readonly unknown[] = [...DRAWN_TYPES, 'note'];
const PROTOTYPE_KEYS = new Set(['__proto__', 'constructor', 'prototype']);
const IMAGE_SOURCE = /^data:image\/[\w.+-]+[;,]/;

const error = (path: Path, problem: string): string =>
  `${z.core.toDotPath(path).slice(0, 200) || 'patch'}: ${problem}`;

function prototypeKeyIn(value: unknown): Path | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const below = typeof key === 'string' && PROTOTYPE_KEYS.has(key) ? [] : prototypeKeyIn(child);
    if (below) return [key, ...below];
  }
  return undefined;
}

function noteErrors(blocks: unknown[] | undefined, path: Path): string[] {
  if (!blocks) return [error(path, 'expected a JSON array of BlockNote blocks.')];
  const fault = prototypeKeyIn(blocks) ? 'holds a reserved key.' : checkBlocks(tidyBlocks(blocks));
  return fault ? [error(path, fault)] : [];
}

/** Checks the fields that are there, so it serves for changes too. */
function fieldErrors(fields: JsonObject, path: Path): string[] {
  const { type, label, noteContent } = fields;
  if (type !== undefined && !TYPES.includes(typeof type === 'string' ? type.trim() : type)) {
    return [error([...path, 'type'], `expected one of ${TYPES.join(', ')}.`)];
  }
  const fault = checkEntry({ ...fields, type: 'rectangle' });
  if (fault) return [error([...path, ...(fault.field?.split('.') ?? [])], fault.problem)];
  // All of a label's fields go onto its text element.
  if (isJsonObject(label)) {
    const errors = fieldErrors({ ...label, type: undefined }, [...path, 'label']);
    if (errors.length > 0) return errors;
  }
  const blocks = typeof noteContent === 'string' ? (parseBlocks(noteContent) ?? []) : (noteContent ?? []);
  return noteErrors(Array.isArray(blocks) ? blocks : undefined, [...path, 'noteContent']);
}

function fileErrors(fileId: string, { dataURL }: JsonObject, path: Path): string[] {
  if (PROTOTYPE_KEYS.has(fileId)) return [error([...path, 'fileId'], 'this name is reserved.')];
  // The editor would fetch any other address for everyone who opens the scene.
  const isImage = dataURL === undefined || (typeof dataURL === 'string' && IMAGE_SOURCE.test(dataURL));
  return isImage ? [] : [error([...path, 'file', 'dataURL'], 'expected a data:image/… URL.')];
}

function opErrors(op: ScenePatchOp, path: Path): string[] {
  switch (op.op) {
    case 'add_element':
      return fieldErrors(noteFromEmbeddable(op.element), [...path, 'element']);
    case 'update_element':
      return (op.changes.id ?? op.id) === op.id
        ? fieldErrors(op.changes, [...path, 'changes'])
        : [error([...path, 'changes', 'id'], `the id ${quote(op.id)} cannot change.`)];
    case 'replace_elements':
      return op.elements.flatMap((element, at) => {
        if (!isJsonObject(element)) return [];
        // Normalising makes a rectangle of what has no type.
        const fields = noteFromEmbeddable({ ...element, type: element.type || undefined });
        return fieldErrors(fields, [...path, 'elements', at]);
      });
    case 'update_app_state':
      return isPlainColour(op.changes.viewBackgroundColor ?? '')
        ? []
        : [error([...path, 'changes', 'viewBackgroundColor'], 'expected a colour, such as "#ffffff".')];
    case 'upsert_file':
      return fileErrors(op.fileId, op.file, path);
    case 'note_set_content':
      return noteErrors(op.noteContent.trim() ? parseBlocks(op.noteContent) : [], [...path, 'noteContent']);
    default:
      return [];
  }
}

/** Counted before anything is parsed, since a few bytes can stand for an op or a whole element. */
function isTooLong(patch: unknown): boolean {
  const ops: unknown[] = isJsonObject(patch) && Array.isArray(patch.ops) ? patch.ops : [];
  const sizeOf = (op: unknown): number =>
    (isJsonObject(op) && Array.isArray(op.elements) && op.elements.length) || 1;
  return ops.reduce((sum: number, op) => sum + sizeOf(op), 0) > MAX_STEPS;
}

export function validateScenePatch(patch: unknown): ValidationResult {
  if (isTooLong(patch)) {
    return { ok: false, errors: [error(['ops'], `at most ${MAX_STEPS} ops and listed elements in all.`)] };
  }
  if (nestsTooDeep(patch)) return { ok: false, errors: [error([], 'nested too deep.')] };
  const reserved = prototypeKeyIn(patch);
  if (reserved) return { ok: false, errors: [error(reserved, 'this key is reserved.')] };
  const parsed = ScenePatchSchema.safeParse(patch);
  const errors = parsed.success
    ? parsed.data.ops.flatMap((op, at) => opErrors(op, ['ops', at]))
    : parsed.error.issues.map(({ path, message }) => error(path, `${message.slice(0, 300)}.`));
  if (parsed.success && errors.length === 0) return { ok: true, patch: parsed.data };
  return { ok: false, errors: errors.slice(0, MAX_ERRORS) };
}
