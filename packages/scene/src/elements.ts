export type Point = [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const DRAWN_TYPES = [
  'rectangle',
  'ellipse',
  'diamond',
  'text',
  'arrow',
  'line',
  'freedraw',
  'image',
  'frame',
  'magicframe',
  'embeddable',
  'iframe',
] as const;

export const PSEUDO_TYPES = ['cameraUpdate', 'restoreCheckpoint', 'delete'] as const;

export interface Binding {
  elementId: string;
  /** Fractions of the target's box. */
  fixedPoint?: Point | null;
  focus?: number;
  gap?: number;
}

export interface Label {
  text: string;
  fontSize?: number;
  fontFamily?: number;
  strokeColor?: string;
  textAlign?: string;
  verticalAlign?: string;
  /** Wraps the text sooner than its container would. */
  width?: number;
}

/** A complete Excalidraw element. Only the fields that this package reads are listed; the rest pass through. */
export interface SceneElement extends Box {
  type: (typeof DRAWN_TYPES)[number];
  id: string;
  version: number;
  versionNonce: number;
  seed: number;
  strokeColor: string;
  backgroundColor?: string;
  fillStyle?: string;
  strokeStyle?: string;
  strokeWidth?: number;
  roughness?: number;
  roundness?: { type: number } | null;
  opacity?: number;
  angle?: number;
  isDeleted?: boolean;
  /** The editor's key for the stacking order. */
  index?: string | null;
  groupIds?: string[];
  frameId?: string | null;
  name?: string | null;
  link?: string | null;
  fileId?: string | null;
  customData?: Record<string, unknown>;
  boundElements?: { id: string; type: string }[] | null;
  text?: string;
  originalText?: string;
  fontSize?: number;
  fontFamily?: number;
  lineHeight?: number;
  textAlign?: string;
  verticalAlign?: string;
  autoResize?: boolean;
  containerId?: string | null;
  points?: Point[];
  elbowed?: boolean;
  startBinding?: Binding | null;
  endBinding?: Binding | null;
  startArrowhead?: string | null;
  endArrowhead?: string | null;
}

/** Marks an element that was deleted and only keeps its slot. A symbol, so that no JSON can carry it. */
export const ERASED = Symbol('erased');
/** Holds the element that this one replaced under the same id. */
export const REPLACED = Symbol('replaced');

/** Shorthand for an element, or a complete one. */
export interface Draft extends Partial<SceneElement> {
  type: SceneElement['type'];
  label?: Label | string;
  start?: { id?: string };
  end?: { id?: string };
  /** The ids in a frame. */
  children?: string[];
  /** The earliest files give a text's size as `20px Virgil`. */
  font?: unknown;
  [ERASED]?: true;
  [REPLACED]?: Draft;
}

export interface Camera extends Box {
  type: 'cameraUpdate';
}

export type PseudoElement =
  | Camera
  | { type: 'restoreCheckpoint'; id: string }
  | { type: 'delete'; ids?: string | string[]; id?: string };

/** One item of the array that `create_view` takes. */
export type Entry = Draft | PseudoElement;

/** What a checkpoint holds. */
export interface CheckpointData {
  elements: Entry[];
  files?: Record<string, unknown>;
  appState?: Record<string, unknown>;
}

export const ENDS = ['start', 'end'] as const;
export type End = (typeof ENDS)[number];

export function isPseudo(entry: Entry): entry is PseudoElement {
  return (PSEUDO_TYPES as readonly string[]).includes(entry.type);
}

export function isCamera(entry: Entry): entry is Camera {
  return entry.type === 'cameraUpdate';
}

export function isLinear({ type }: Draft): boolean {
  return type === 'arrow' || type === 'line';
}

export function isShape({ type }: Draft): boolean {
  return type === 'rectangle' || type === 'ellipse' || type === 'diamond';
}

export function isFrame({ type }: Draft): boolean {
  return type === 'frame' || type === 'magicframe';
}

export function isErased(draft: Draft): boolean {
  return draft[ERASED] === true;
}

const CORE_FIELDS = [
  'id',
  'version',
  'versionNonce',
  'seed',
  'x',
  'y',
  'width',
  'height',
  'strokeColor',
] as const;

/**
 * Whether Excalidraw accepts this stacking key; it throws on an invalid one. The first letter gives the length of the
 * integer part, and the fraction never ends in 0.
 */
export function isOrderKey(key: string): boolean {
  const head = key.charCodeAt(0);
  const wholeLength = 2 + (key >= 'a' ? head - 'a'.charCodeAt(0) : 'Z'.charCodeAt(0) - head);
  return (
    /^[a-zB-Z][a-zA-Z\d]+$/.test(key) &&
    (key.length === wholeLength || (key.length > wholeLength && !key.endsWith('0')))
  );
}

/** Whether nothing in it is left to expand, as in whatever the editor saves. */
export function isComplete(draft: Draft): draft is SceneElement {
  if (draft.label || draft.start || draft.end || draft.font !== undefined) return false;
  if (isLinear(draft) || draft.type === 'freedraw' ? !draft.points?.length : draft.points !== undefined)
    return false;
  if (draft.type === 'text' && !(draft.fontSize && draft.fontFamily)) return false;
  if (typeof draft.index === 'string' && !isOrderKey(draft.index)) return false;
  return CORE_FIELDS.every((field) => draft[field] !== undefined && draft[field] !== null);
}

export function targetOf(arrow: Draft, end: End): string | undefined {
  return arrow[`${end}Binding`]?.elementId ?? arrow[end]?.id;
}

/** The arrow, freed at each end whose target is gone. */
export function unbind<Arrow extends Draft>(arrow: Arrow, isGone: (target: string) => boolean): Arrow {
  let freed = arrow;
  for (const end of ENDS) {
    const target = targetOf(arrow, end);
    if (target && isGone(target)) freed = { ...freed, [end]: undefined, [`${end}Binding`]: null };
  }
  return freed;
}

/** The text as it was typed, before wrapping. */
export function wordsOf(text: Draft): string {
  return text.originalText ?? text.text ?? '';
}

/** The words in an image that was drawn from text, such as a Mermaid chart. */
export function wordsInPicture({ type, customData }: { type: string; customData?: unknown }): string {
  const words = type === 'image' && (customData as Draft['customData'])?.words;
  return typeof words === 'string' ? words : '';
}

/** Bound texts by the id of their container. */
export function labelsByContainer<Item extends Draft>(elements: Iterable<Item>): Map<string, Item> {
  const labels = new Map<string, Item>();
  for (const element of elements) {
    if (element.type === 'text' && element.containerId) labels.set(element.containerId, element);
  }
  return labels;
}

export function indexById(elements: readonly SceneElement[]): Map<string, SceneElement> {
  return new Map(elements.map((element) => [element.id, element]));
}
