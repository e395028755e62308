import { isPlainColour } from './colours.ts';
import { DRAWN_TYPES, PSEUDO_TYPES } from './elements.ts';

/** What is wrong with an entry. With no `field`, the entry as a whole is at fault. */
export interface EntryFault {
  field?: string;
  problem: string;
}

type Fields = Record<string, unknown>;
type Rule = [expected: string, holds: (value: unknown) => boolean];

/** Beyond this, Excalidraw's own geometry breaks down. */
const MAX_COORDINATE = 1e7;
const TYPES: readonly unknown[] = [...DRAWN_TYPES, ...PSEUDO_TYPES];

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isAbsent = (value: unknown): boolean => value === undefined || value === null;
const isText = (value: unknown): boolean => typeof value === 'string';
const isNumber = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
const isPoint = (value: unknown): boolean => Array.isArray(value) && isNumber(value[0]) && isNumber(value[1]);
const listOf =
  (holds: Rule[1]) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(holds);

const TEXT: Rule = ['a string', isText];
const COLOUR: Rule = ['a colour, such as "#1e1e1e"', isPlainColour];
const NUMBER: Rule = [`a number within ±${MAX_COORDINATE}`, isNumber];
const POSITIVE: Rule = ['a number above 0', (value) => isNumber(value) && value > 0];
const IDS: Rule = ['an array of strings', listOf(isText)];
const REFERENCE: Rule = ['{"id":"…"}', (value) => isFields(value) && isText(value.id)];
const BINDING: Rule = [
  '{"elementId":"…","fixedPoint":[fx,fy]}',
  (value) =>
    isFields(value) && isText(value.elementId) && (isAbsent(value.fixedPoint) || isPoint(value.fixedPoint)),
];

const each = (names: string, rule: Rule): Record<string, Rule> =>
  Object.fromEntries(names.split(' ').map((name) => [name, rule]));

const TEXT_RULES = Object.entries({
  ...each('text originalText textAlign verticalAlign', TEXT),
  strokeColor: COLOUR,
  ...each('fontSize lineHeight', POSITIVE),
  ...each('fontFamily width', NUMBER),
});

const RULES = [
  ...TEXT_RULES,
  ...Object.entries<Rule>({
    ...each('id fillStyle strokeStyle containerId frameId fileId name link', TEXT),
    ...each('startArrowhead endArrowhead index', TEXT),
    ...each('x y height angle opacity strokeWidth roughness', NUMBER),
    ...each('groupIds children boundElementIds', IDS),
    ...each('start end', REFERENCE),
    ...each('startBinding endBinding', BINDING),
    backgroundColor: COLOUR,
    scale: ['[1,1], or -1 to flip', isPoint],
    pressures: ['an array of numbers', listOf(isNumber)],
    fixedSegments: ['an array of objects', listOf(isFields)],
    crop: ['an object', isFields],
    points: ['an array of [x,y] pairs', listOf(isPoint)],
    boundElements: ['an array of {"id","type"}', listOf(REFERENCE[1])],
    label: ['{"text":"…"}', (value) => isText(value) || (isFields(value) && isText(value.text))],
    ids: ['comma-separated ids, or an array of them', (value) => isText(value) || IDS[1](value)],
  }),
];

function firstFault(fields: Fields, rules: [string, Rule][], prefix = ''): EntryFault | undefined {
  for (const [field, [expected, holds]] of rules) {
    const value = fields[field];
    if (!isAbsent(value) && !holds(value)) return { field: prefix + field, problem: `expected ${expected}.` };
  }
  return undefined;
}

function missingField(entry: Fields): string | undefined {
  if (entry.type === 'cameraUpdate') return ['width', 'height'].find((side) => !POSITIVE[1](entry[side]));
  if (entry.type === 'restoreCheckpoint' && isAbsent(entry.id)) return 'id';
  if (entry.type === 'delete' && isAbsent(entry.ids ?? entry.id)) return 'ids';
  if (entry.type === 'text' && isAbsent(entry.text ?? entry.label)) return 'text';
  return undefined;
}

/** Undefined if the value is an `Entry` that the rest of this package can take. */
export function checkEntry(entry: unknown): EntryFault | undefined {
  if (!isFields(entry)) return { problem: 'expected an object with a "type".' };
  if (!TYPES.includes(entry.type)) {
    const given = isText(entry.type)
      ? `unknown type ${JSON.stringify(String(entry.type).slice(0, 60))}`
      : 'missing';
    return { field: 'type', problem: `${given}; expected one of ${TYPES.join(', ')}.` };
  }
  const fault =
    firstFault(entry, RULES) ??
    (isFields(entry.label) ? firstFault(entry.label, TEXT_RULES, 'label.') : undefined);
  const field = missingField(entry);
  const need = entry.type === 'cameraUpdate' ? 'must be above 0' : 'required, but missing';
  return fault ?? (field ? { field, problem: `${need}.` } : undefined);
}
