import {
  type ArgumentPath,
  badArgument,
  isJsonObject,
  type JsonObject,
  MAX_DEPTH,
  nestsTooDeep,
  quote,
} from '@scratchwork/contracts';
import {
  type CheckpointData,
  checkEntry,
  drawnAs,
  type Entry,
  noteAsBox,
  unknownAsBox,
} from '@scratchwork/scene';
import { visit } from 'jsonc-parser';

/** V8 gives no position for an unexpected token. */
function placeOfMistake(text: string): { offset: number; line: number; column: number } | undefined {
  let place: ReturnType<typeof placeOfMistake>;
  try {
    const onError = (
      _error: unknown,
      offset: number,
      _length: number,
      line: number,
      column: number,
    ): never => {
      place = { offset, line: line + 1, column: column + 1 };
      throw new Error('The first mistake is enough.');
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Either stopped above, or nested too deep to follow.
  }
  return place;
}

export function parseJson(given: string, argument: string): unknown {
  // Windows editors start a file with a byte-order mark.
  const text = given.replace(/^\uFEFF/, '');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The parser's excerpt of the text goes in the hint, since messages are logged.
    const reason = (error as Error).message.replace(
      /(?: in JSON)? at position .*|, (?:\.\.\.)?".*|^".*" is /s,
      '',
    );
    const place = placeOfMistake(text);
    const where = place ? ` at line ${place.line}, column ${place.column}` : '';
    const near = place
      ? `It is near ${quote(text.slice(Math.max(0, place.offset - 40), place.offset + 20))}. `
      : '';
    throw badArgument([argument], `invalid JSON${where}: ${reason}.`, {
      hint: `${near}Send plain JSON, with no comments, trailing commas or code fence.`,
    });
  }
  if (nestsTooDeep(value)) throw badArgument([argument], `nested more than ${MAX_DEPTH} deep.`);
  return value;
}

function checkEntries(value: unknown, path: ArgumentPath): Entry[] {
  if (!Array.isArray(value)) throw badArgument(path, 'expected a JSON array of elements.');
  return value.flatMap((entry: unknown, index) => {
    // A file may hold what its author deleted, and old ones the editor's selection box.
    if (isJsonObject(entry) && (entry.isDeleted === true || entry.type === 'selection')) return [];
    const fault = checkEntry(noteAsBox(entry));
    if (fault) throw badArgument([...path, index, ...(fault.field?.split('.') ?? [])], fault.problem);
    return drawnAs(entry);
  });
}

/** The `elements` of `create_view`. */
export function readEntries(text: string): Entry[] {
  return checkEntries(parseJson(text, 'elements'), ['elements']);
}

function optionalObject(document: JsonObject, field: string, argument: string): JsonObject | undefined {
  const value = document[field] ?? undefined;
  if (value === undefined || isJsonObject(value)) return value;
  throw badArgument([argument, field], 'expected an object.');
}

/** A checkpoint, an `.excalidraw` file or a clipboard. `whole` is all of it, as it came. */
export function readDocument(text: string, argument: string): CheckpointData & { whole: JsonObject } {
  const whole = parseJson(text, argument);
  if (!isJsonObject(whole)) {
    throw badArgument([argument], 'expected an object with an "elements" array.', {
      hint: Array.isArray(whole) ? 'Wrap the array: {"elements":[…]}.' : undefined,
    });
  }
  if (whole.type === 'excalidrawlib') {
    throw badArgument([argument], 'this is a library of shapes, not a drawing.', {
      hint: 'Place the shapes on a canvas, and save that.',
    });
  }
  const listed = Array.isArray(whole.elements) ? whole.elements.map(unknownAsBox) : whole.elements;
  const elements = checkEntries(listed, [argument, 'elements']);
  const files = optionalObject(whole, 'files', argument);
  for (const [id, file] of Object.entries(files ?? {})) {
    if (isJsonObject(file) && typeof file.dataURL === 'string') continue;
    throw badArgument([argument, 'files', id], 'expected an object with a "dataURL".');
  }
  return { whole, elements, files, appState: optionalObject(whole, 'appState', argument) };
}
