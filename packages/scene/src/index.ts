export { stopAt } from './arrows.ts';
export { HandEdits, isMidGesture } from './by-hand/hand-edits.ts';
export { checkEntry } from './check-entry.ts';
export { alphaOf, isPlainColour, labelColour } from './colours.ts';
export { convertRawElements } from './convert.ts';
export {
  type Box,
  type Camera,
  type CheckpointData,
  type Draft,
  type Entry,
  indexById,
  isCamera,
  isComplete,
  isPseudo,
  labelsByContainer,
  type Point,
  type SceneElement,
  wordsInPicture,
  wordsOf,
} from './elements.ts';
export { extractViewportAndElements, freeId, viewportOf } from './extract.ts';
export { alongPath, between, boundsOf, boxAround, distance, grow, segmentsOf } from './geometry.ts';
export { placeLabel, roominessOf } from './labels.ts';
export { isMainPart, isUprightBar } from './layout/edit.ts';
export { FreePlaces, flowOf, type Neighbour } from './layout/free-place.ts';
export { centreOn, nearestOn } from './layout/label-point.ts';
export { Obstacles } from './layout/obstacles.ts';
export { endTextIds } from './layout/routing.ts';
export { apartFrom, type Drawing, diffDrawings, mergeDrawings } from './merge/drawings.ts';
export { plainBlocks } from './merge/notes.ts';
export { TextHistory, typedIn } from './merge/text-history.ts';
export { caretAfter } from './merge/words.ts';
export { notesFromEmbeddables, notesToEmbeddables } from './notes/canvas.ts';
export {
  createNoteContentFromMarkdown,
  createNoteContentFromText,
  extractPlainTextFromNoteContent,
  markedTextOf,
  withMarkedText,
} from './notes/content.ts';
export { drawnAs, noteAsBox } from './notes/entries.ts';
export { notesAsRectangles } from './notes/rectangles.ts';
export { outlineScene } from './outline.ts';
export { excludeIncompleteLastItem, parsePartialElements } from './partial.ts';
export { type ApplyResult, applyScenePatch } from './patch/apply.ts';
export { diffElements } from './patch/diff.ts';
export { PatchApplyError, PatchValidationError } from './patch/errors.ts';
export { type NormalizedElements, normalizeSceneElements } from './patch/normalise.ts';
export { withOrderKeys } from './patch/order.ts';
export { type RebasedPatch, rebasePatchOnScene } from './patch/rebase.ts';
export { withChanges } from './patch/replay.ts';
export type { Scene, StoredElement } from './patch/scene.ts';
export { type ValidationResult, validateScenePatch } from './patch/validate.ts';
export { findProblems } from './problems/index.ts';
export { encloses } from './problems/scene-index.ts';
export { resolveScene } from './resolve.ts';
export { keepingGeometry } from './saved-geometry.ts';
export { buildSceneSearchText } from './search-text.ts';
export { EXCALIFONT, familyName, layOutText, type MeasureText, piecesOf, type TextBlock } from './text.ts';
export { unknownAsBox, unknownTypeOf, withOriginalTypes } from './unknown-types.ts';
export { canvasColourOf, splitBackdrop, widenTo4x3 } from './view.ts';
