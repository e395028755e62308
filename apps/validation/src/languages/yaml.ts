import { isDeepStrictEqual } from 'node:util';
import { CORE_SCHEMA, constructFromEvents, mergeTag, parseEvents, realMapTag, YAMLException } from 'js-yaml';
import { type DataDocument, MAX_DATA_DEPTH, type Problem, type Report } from '../report.ts';
import { limitAliases, outline, type Place, stripUnknownTags } from './yaml-events.ts';

// Real maps keep the keys 1 and "1" apart, and take a list or a mapping as a key.
const SCHEMA = CORE_SCHEMA.withTags(mergeTag, {
  ...realMapTag,
  has: (map: Map<unknown, unknown>, key: unknown) =>
    map.has(key) || (typeof key === 'object' && map.keys().some((other) => isDeepStrictEqual(other, key))),
});

const SHALLOW =
  'a value in brackets or quotes is not closed, or runs on without being indented deeper than its key';
const MAX_MENDS = 500;

function toJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toJson);
  if (!(value instanceof Map)) return value;
  const name = (key: unknown): string => (key instanceof Object ? JSON.stringify(toJson(key)) : String(key));
  return Object.fromEntries(value.entries().map(([key, item]) => [name(key), toJson(item)]));
}

function toDocument(value: unknown, findPlace: () => Place | undefined): DataDocument {
  return {
    value: toJson(value),
    // What came through an alias or a merge stands at the nearest place that was written out.
    offsetOf: (path) =>
      path.reduce(
        (place, step) => place?.children?.get(String(step)) ?? (place && { offset: place.offset }),
        findPlace(),
      )?.offset,
  };
}

/** The parser blames indentation for text that only lacks its quotes. */
function describe({ reason, mark }: YAMLException, text: string): string {
  if (reason === 'deficient indentation') return SHALLOW;
  const character = reason.startsWith('bad indentation') && mark ? text.charAt(mark.position) : '';
  if (character === ':')
    return 'unexpected ":"; quote a value that holds ": ", or check the indentation and the line above';
  return /[@`%]/.test(character) ? `a value that starts with ${character} needs quotes` : reason;
}

function checkStrictly(text: string): Report {
  try {
    const events = parseEvents(text, { maxDepth: MAX_DATA_DEPTH });
    limitAliases(events, text);
    const warnings = stripUnknownTags(events, text, SCHEMA);
    // `limitAliases` has bounded the merges already.
    const values = constructFromEvents(events, { source: text, schema: SCHEMA, maxTotalMergeKeys: -1 });
    let places: Place[] | undefined;
    const placeOf = (index: number): Place | undefined => {
      places ??= outline(events, text);
      return places[index];
    };
    const documents = (): DataDocument[] =>
      (values.length > 0 ? values : [null]).map((value, index) => toDocument(value, () => placeOf(index)));
    return { errors: [], warnings, documents };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const message = describe(error, text);
    // The parser has no position for a repeated list or mapping, and gives 0.
    const offset = error.reason.startsWith('duplicated')
      ? error.mark?.position || undefined
      : error.mark?.position;
    return { errors: [{ message, offset }] };
  }
}

/**
 * YAML 1.2 wants a closing bracket indented deeper than its key. Few files do that and few parsers ask it,
 * so each such bracket is moved along, with a warning.
 */
export function check(text: string): Report {
  /** Where a space was put in, as offsets in the text as it then stood, last first. */
  const insertions: number[] = [];
  const restore = (offset: number | undefined): number | undefined =>
    offset === undefined
      ? offset
      : insertions.reduce((moved, at) => (moved > at ? moved - 1 : moved), offset);
  const relocate = (problem: Problem): Problem => ({ ...problem, offset: restore(problem.offset) });
  const shallow = new Map<number | undefined, Problem>();
  for (let mended = text; ; ) {
    const { errors, warnings = [], documents } = checkStrictly(mended);
    const at = errors[0]?.message === SHALLOW ? errors[0].offset : undefined;
    if (at !== undefined && /[\]}]/.test(mended.charAt(at)) && insertions.length < MAX_MENDS) {
      const message = 'Strict YAML 1.2 parsers want this bracket indented deeper than its key';
      shallow.set(restore(at), { code: 'POSSIBLE_SYNTAX_ERROR', message, offset: restore(at) });
      insertions.unshift(at);
      mended = `${mended.slice(0, at)} ${mended.slice(at)}`;
      continue;
    }
    return {
      errors: errors.map(relocate),
      warnings: [...warnings.map(relocate), ...shallow.values()],
      documents:
        documents &&
        (() =>
          documents().map(({ value, offsetOf }) => ({ value, offsetOf: (path) => restore(offsetOf(path)) }))),
    };
  }
}
