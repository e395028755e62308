import { quote, type ScenePatch, type ScenePatchOp } from '@scratchwork/contracts';
import { createNoteContentFromMarkdown, createNoteContentFromText } from '../notes/content.ts';
import { ElementEdit } from './element-edit.ts';
import type { Scene } from './scene.ts';
import { validateScenePatch } from './validate.ts';

export interface PatchSummary {
  added: number;
  updated: number;
  deleted: number;
  notesUpdated: number;
  filesUpserted: number;
  filesDeleted: number;
}

interface Applied {
  ok: true;
  scene: Scene & { version: number };
  warnings: string[];
  summary: PatchSummary;
}

export type ApplyResult = Applied | { ok: false; errors: string[] };

type NoteOp = Extract<ScenePatchOp, { op: `note_${string}` }>;

export function contentOf(op: NoteOp): string {
  if (op.op === 'note_set_content') return op.noteContent;
  return op.op === 'note_from_text'
    ? createNoteContentFromText(op.text)
    : createNoteContentFromMarkdown(op.markdown);
}

/** Runs one op, and returns a warning if it has one. */
function run(op: ScenePatchOp, edit: ElementEdit, { scene, summary }: Applied): string | undefined {
  if ('id' in op && !edit.typeOf(op.id)) {
    const guess = edit.nearestId(op.id);
    return `no element ${quote(op.id)}; skipped.${guess ? ` Did you mean ${quote(guess)}?` : ''}`;
  }
  switch (op.op) {
    case 'add_element': {
      const isKnown = edit.typeOf(op.element.id.trim()) !== undefined;
      edit.add(op.element);
      summary[isKnown ? 'updated' : 'added']++;
      return isKnown ? `${quote(op.element.id)} already existed, and was replaced.` : undefined;
    }
    case 'update_element':
      edit.update(op.id, op.changes);
      summary.updated++;
      break;
    case 'delete_element':
      edit.remove(op.id);
      summary.deleted++;
      break;
    case 'replace_elements':
      summary.deleted += edit.size;
      edit.replace(op.elements);
      summary.added += edit.size;
      break;
    case 'update_app_state':
      scene.appState = { ...scene.appState, ...op.changes };
      break;
    case 'upsert_file':
      scene.files[op.fileId] = op.file;
      summary.filesUpserted++;
      break;
    case 'delete_file':
      if (!Object.hasOwn(scene.files, op.fileId)) return `no file ${quote(op.fileId)}; skipped.`;
      delete scene.files[op.fileId];
      summary.filesDeleted++;
      break;
    default:
      if (edit.typeOf(op.id) !== 'note') return `${quote(op.id)} is not a note; skipped.`;
      edit.update(op.id, { noteContent: contentOf(op) });
      summary.notesUpdated++;
  }
  return undefined;
}

export function applyOps(given: Scene, ops: readonly ScenePatchOp[]): Applied {
  const files = ops.some((op) => 'fileId' in op) ? { ...given.files } : given.files;
  const applied: Applied = {
    ok: true,
    scene: { ...given, files, version: (given.version ?? 0) + 1 },
    warnings: [],
    summary: { added: 0, updated: 0, deleted: 0, notesUpdated: 0, filesUpserted: 0, filesDeleted: 0 },
  };
  const edit = new ElementEdit(given.elements);
  for (const [at, op] of ops.entries()) {
    const warning = run(op, edit, applied);
    if (warning) applied.warnings.push(`ops[${at}]: ${warning}`);
  }
  for (const [arrow, target] of edit.looseEnds()) {
    applied.warnings.push(`${quote(arrow)}: no element ${quote(target)} to bind to; that end is left free.`);
  }
  for (const arrow of edit.rowlessMessages()) {
    applied.warnings.push(
      `${quote(arrow)} joins two participants, but has no row among the messages. To add a message, delete it and send new mermaid to edit_diagram.`,
    );
  }
  applied.scene.elements = edit.finish();
  return applied;
}

/** Uses no clock, chance or font, so whoever replays a patch on the same scene gets the same result. */
export function applyScenePatch(scene: Scene, patch: ScenePatch): ApplyResult {
  const checked = validateScenePatch(patch);
  return checked.ok ? applyOps(scene, checked.patch.ops) : checked;
}
