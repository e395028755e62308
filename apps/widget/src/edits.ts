import type { App } from '@modelcontextprotocol/ext-apps';
import {
  type Camera,
  type CheckpointData,
  type Drawing,
  mergeDrawings,
  type SceneElement,
} from '@scratchwork/scene';
import { describeEdits } from './describe-edits.ts';
import { callTool, fsLog, messageOf, type Names, readCheckpoint } from './host.ts';
import { markSaved, persistElements } from './local-copy.ts';

const QUIET_MS = 2000;

/** What a checkpoint holds beside its elements. */
export interface Setting extends Omit<CheckpointData, 'elements'> {
  cameras: Camera[];
}

// A page shows one diagram for its whole life, so this is its state.
let names: Names | undefined;
let initial: readonly SceneElement[] = [];
/** What the unsaved edits started from. The server merges them with what others have done since. */
let base: readonly SceneElement[] | undefined;
let setting: Setting = { cameras: [] };
let seen = '';
let latest: SceneElement[] | null = null;
/** Counts the times that the editor has opened. */
let sittings = 0;
let isUnsaved = false;
let hasToldModel = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let saving: Promise<void> = Promise.resolve();
let report: (failure: string | undefined) => void = () => {};

function fingerprintOf(elements: readonly SceneElement[]): string {
  return JSON.stringify(elements.map(({ id, version }) => [id, version]));
}

export function setNames(given: Names): void {
  names = given;
}

/** `listener` hears why a save failed, or undefined when one has worked. */
export function watchSaves(listener: typeof report): void {
  report = listener;
}

/** The state that edits are told relative to. It is copied, since the editor changes elements in place. */
export function captureInitialElements(elements: readonly SceneElement[], around: Setting = setting): void {
  base = structuredClone(elements);
  // The host keeps only our last message to the model, so it must also cover earlier editing sessions.
  if (!hasToldModel) initial = base;
  setting = around;
  seen = fingerprintOf(elements);
}

export function openEditor(elements: readonly SceneElement[], around: Setting): void {
  sittings++;
  if (!latest) captureInitialElements(elements, around);
}

export function getLatestEditedElements(): SceneElement[] | null {
  return latest;
}

/** The editor also calls this on every scroll and selection, which change no element. */
export function onEditorChange(app: App, elements: readonly SceneElement[], files = setting.files): void {
  const live = elements.filter(({ isDeleted }) => !isDeleted);
  const fingerprint = fingerprintOf(live);
  if (fingerprint === seen) return;
  seen = fingerprint;
  setting = { ...setting, files };
  takeEdits(app, live);
}

/** Takes up the edits that an earlier page could not save. */
export function resumeEdits(app: App, elements: SceneElement[], from: SceneElement[] | undefined): void {
  base = from;
  takeEdits(app, elements);
}

/** Makes these the latest edits, to be saved after a quiet spell. */
function takeEdits(app: App, elements: SceneElement[]): void {
  latest = elements;
  isUnsaved = true;
  clearTimeout(timer);
  timer = setTimeout(() => void flushEdits(app), QUIET_MS);
}

function adviceOn({ checkpointId, diagramId = checkpointId, workspace }: Names): string {
  const target = JSON.stringify({ diagramId, workspace });
  return `The edits are saved. To change the diagram, call edit_diagram with ${target}. In create_view, restore only its newest checkpoint, since an earlier one starts a copy.`;
}

async function tellModel(app: App, diagram: Names, elements: SceneElement[]): Promise<void> {
  const changes = describeEdits(initial, elements);
  if (!changes && !hasToldModel) return;
  hasToldModel = changes !== '';
  const id = diagram.diagramId ?? diagram.checkpointId;
  const text = changes
    ? `The user edited the diagram "${id}". ${adviceOn(diagram)}\n${changes}`
    : `The user undid their edits to the diagram "${id}".`;
  await app.updateModelContext({ content: [{ type: 'text', text }] });
}

async function save(app: App): Promise<void> {
  if (!isUnsaved || !latest || !names) return;
  isUnsaved = false;
  const [id, elements] = [names.checkpointId, structuredClone(latest)];
  // The server has the images that were there before.
  const used = new Set(elements.map(({ fileId }) => fileId)).difference(
    new Set(base?.map(({ fileId }) => fileId)),
  );
  const files = Object.fromEntries(
    Object.entries(setting.files ?? {}).filter(([fileId]) => used.has(fileId)),
  );
  const data: CheckpointData = {
    elements: [...elements, ...setting.cameras],
    files,
    appState: setting.appState,
  };
  const before = base && {
    base: JSON.stringify({ elements: [...base, ...setting.cameras], appState: setting.appState }),
  };
  persistElements(elements, base);
  try {
    await callTool(app, 'save_checkpoint', { id, data: JSON.stringify(data), ...before });
  } catch (error) {
    isUnsaved = true;
    fsLog(app, `checkpoint ${id}: not saved`);
    return report(messageOf(error));
  }
  base = elements;
  markSaved();
  report(undefined);
  fsLog(app, `checkpoint ${id}: saved`);
  await tellModel(app, names, elements).catch(() => fsLog(app, 'the host takes no model context'));
}

/** Saves now whatever is unsaved. Saves go one at a time, so an older one never lands last. */
export function flushEdits(app: App): Promise<void> {
  clearTimeout(timer);
  saving = saving.then(() => save(app));
  return saving;
}

const drawingOf = (elements: readonly SceneElement[]): Drawing =>
  ({ elements, background: '' }) as unknown as Drawing;

/**
 * For when the editor has closed: saves, and has the stored diagram shown, unless the save failed or the editor has
 * opened again. `show` returns the elements that it drew.
 */
export async function takeMerged(app: App, show: (stored: CheckpointData) => SceneElement[]): Promise<void> {
  const sitting = sittings;
  await flushEdits(app);
  if (!names || isUnsaved) return;
  const stored = await readCheckpoint(app, names.checkpointId);
  if (!stored || !latest || isUnsaved || sitting !== sittings) return;
  // Fold other people's changes into the baseline, so that the model is not told that this person made them.
  const withoutMine = mergeDrawings(drawingOf(latest), drawingOf(initial), drawingOf(show(stored)));
  initial = withoutMine.elements as unknown as SceneElement[];
  latest = null;
}
