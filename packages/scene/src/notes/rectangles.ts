import { INK } from '../colours.ts';
import { withDefaults } from '../defaults.ts';
import { type Box, isComplete, isPseudo, type SceneElement } from '../elements.ts';
import { freeId, labelIdFor } from '../extract.ts';
import { placeLabel, textAreaOf } from '../labels.ts';
import { FreePlaces } from '../layout/free-place.ts';
import { Obstacles } from '../layout/obstacles.ts';
import { draftOf, type StoredElement } from '../patch/scene.ts';
import { encloses } from '../problems/scene-index.ts';
import { layOutText, lineHeightOf, type TextBlock } from '../text.ts';
import { typicalWidth } from '../typical-width.ts';
import { markedTextOf, toNoteContent } from './content.ts';

/** Nunito, the nearest of Excalidraw's families to the note editor's. */
const FONT_FAMILY = 6;
const FONT_SIZE = 16;
/** The sizes of type and the widths, as multiples of the note's own, that are tried in turn. */
const FITS = [
  [FONT_SIZE, 1],
  [FONT_SIZE, 1.5],
  [13, 1],
  [13, 2],
] as const;
const CONTINUED = '… (in full below)';
const FULL_WIDTH = 640;

/** A box that holds all of its text. */
interface Sheet {
  box: SceneElement;
  text: TextBlock;
  fontSize: number;
}

function sheetFor(note: SceneElement, words: string, fontSize: number, width: number): Sheet {
  const area = textAreaOf({ ...note, width });
  const font = { fontFamily: FONT_FAMILY, fontSize };
  const text = layOutText(words, font, typicalWidth, Math.max(area.width, fontSize));
  const height = note.height + Math.max(0, Math.ceil(text.height - area.height));
  return { box: { ...note, width, height }, text, fontSize };
}

function elementsOf({ box, text, fontSize }: Sheet, originalText: string, labelId: string): SceneElement[] {
  const { id: containerId, groupIds, frameId, opacity } = box;
  const style = {
    fontFamily: FONT_FAMILY,
    fontSize,
    strokeColor: INK,
    textAlign: 'left',
    verticalAlign: 'top',
  };
  const fields = { containerId, groupIds, frameId, opacity, ...style, ...text, originalText };
  const label = placeLabel(withDefaults({ type: 'text', ...fields }, labelId), box);
  return [{ ...box, boundElements: [...(box.boundElements ?? []), { id: labelId, type: 'text' }] }, label];
}

/** The note's text in full, in a box that grows from one of its corners and covers nothing new. */
function grownSheet(note: SceneElement, words: string, obstaclesOf: () => Obstacles): Sheet | undefined {
  const isClear = (box: SceneElement): boolean => {
    const obstacles = obstaclesOf();
    const covered = new Set(obstacles.touching(note, -1));
    return obstacles
      .touching(box, 0)
      .every(
        (one) =>
          covered.has(one) &&
          (!encloses(one.element, note) || one.element.id === note.id || encloses(one.element, box)),
      );
  };
  for (const [fontSize, widening] of FITS) {
    const sheet = sheetFor(note, words, fontSize, note.width * widening);
    const { width, height } = sheet.box;
    if (width === note.width && height === note.height) return sheet;
    const corners = [note.y, note.y + note.height - height].flatMap((y) =>
      [note.x, note.x + note.width - width].map((x): Box => ({ x, y, width, height })),
    );
    const box = corners.map((corner) => ({ ...note, ...corner })).find(isClear);
    if (box) return { ...sheet, box };
  }
  return undefined;
}

function openingOf(note: SceneElement, words: string): string {
  const room = Math.floor(textAreaOf(note).height / (FONT_SIZE * lineHeightOf(FONT_FAMILY)));
  const lines = sheetFor(note, words, FONT_SIZE, note.width).text.text.split('\n');
  return [...lines.slice(0, Math.max(0, room - 1)), CONTINUED].join('\n');
}

/** What takes up room, as far as it can be told before any shorthand is expanded. */
function placed(elements: readonly StoredElement[]): SceneElement[] {
  return elements.map(draftOf).flatMap((draft) => {
    if (isPseudo(draft) || draft.isDeleted || draft.x === undefined) return [];
    return isComplete(draft) ? draft : withDefaults(draft, draft.id);
  });
}

/**
 * For whatever has no note editor, and so cannot scroll: each note becomes a rectangle with all of its text. A long
 * one grows into free room. If there is none, it shows its opening, and the whole text goes under the drawing.
 */
export function notesAsRectangles(elements: readonly StoredElement[]): SceneElement[] {
  const taken = new Set<string | undefined>(elements.map(({ id }) => id));
  let obstacles: Obstacles | undefined;
  const obstaclesOf = (): Obstacles => {
    obstacles ??= new Obstacles(placed(elements));
    return obstacles;
  };
  const crowded: { note: SceneElement; words: string }[] = [];
  const drawn = elements.flatMap((element) => {
    if (element.type !== 'note') return [draftOf(element) as SceneElement];
    const { noteContent, ...rest } = element;
    const note = {
      ...withDefaults(draftOf({ ...rest, type: 'rectangle' }), element.id),
      index: draftOf(element).index,
    };
    const words = markedTextOf(toNoteContent(noteContent)).trimEnd();
    if (!words) return [note];
    const sheet = grownSheet(note, words, obstaclesOf);
    if (sheet) obstacles?.add(sheet.box);
    else crowded.push({ note, words });
    const shown = sheet ? words : openingOf(note, words);
    return elementsOf(
      sheet ?? sheetFor(note, shown, FONT_SIZE, note.width),
      shown,
      labelIdFor(note.id, taken),
    );
  });
  const room = crowded.length > 0 ? new FreePlaces(obstaclesOf()) : undefined;
  const inFull = crowded.flatMap(({ note, words }) => {
    const id = freeId(`${note.id}_full`, taken);
    const loose = { ...note, id, angle: 0, index: null, groupIds: [], frameId: null, boundElements: null };
    const sheet = sheetFor(loose, words, FONT_SIZE, Math.max(note.width, FULL_WIDTH));
    const box = { ...sheet.box, ...room?.find(sheet.box, []) };
    obstacles?.add(box);
    return elementsOf({ ...sheet, box }, words, labelIdFor(id, taken));
  });
  return [...drawn, ...inFull];
}
