import { INK } from './colours.ts';
import { type Draft, isLinear, type Point, type SceneElement } from './elements.ts';
import { alongPath } from './geometry.ts';
import { EXCALIFONT, lineHeightOf } from './text.ts';

const DEFAULT_SIZE = 100;

/** FNV-1a. The wobble of a stroke comes from its id, so that it is the same in every redraw, and on the server. */
function seedOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash >>> 1 || 1;
}

function defaultsOfType({ type, font, fontFamily, containerId, points }: Draft): object {
  switch (type) {
    case 'text':
      return {
        fontSize: Number((typeof font === 'string' && /^([1-9]\d{0,2})px/.exec(font)?.[1]) || 20),
        fontFamily: EXCALIFONT,
        lineHeight: lineHeightOf(fontFamily ?? EXCALIFONT),
        textAlign: containerId ? 'center' : 'left',
        verticalAlign: containerId ? 'middle' : 'top',
        containerId: null,
        autoResize: true,
      };
    case 'arrow':
      return {
        startBinding: null,
        endBinding: null,
        startArrowhead: null,
        endArrowhead: 'arrow',
        elbowed: false,
      };
    case 'line':
      return { startBinding: null, endBinding: null, startArrowhead: null, endArrowhead: null };
    case 'freedraw':
      return { points: points?.length ? points : [[0, 0]], pressures: [], simulatePressure: true };
    case 'image':
      return { fileId: null, status: 'saved', scale: [1, 1], crop: null };
    case 'frame':
    case 'magicframe':
      return { name: null };
    default:
      return {};
  }
}

function withPoints(element: SceneElement, draft: Draft): SceneElement {
  const width = draft.width ?? (draft.height ? 0 : DEFAULT_SIZE);
  const straight: Point[] = [
    [0, 0],
    [width, draft.height ?? 0],
  ];
  const points = draft.points && draft.points.length > 1 ? draft.points : straight;
  return { ...element, ...alongPath(points.map(([dx, dy]) => [element.x + dx, element.y + dy])) };
}

/** Fills in every field that the shorthand left out. Text is not yet measured, nor arrows bound. */
export function withDefaults(draft: Draft, id: string): SceneElement {
  const { label, start, end, children, index, font, points, ...given } = draft;
  const element: SceneElement & Record<string, unknown> = {
    type: draft.type,
    id,
    x: 0,
    y: 0,
    width: DEFAULT_SIZE,
    height: DEFAULT_SIZE,
    angle: 0,
    strokeColor: INK,
    backgroundColor: 'transparent',
    fillStyle: 'solid',
    strokeWidth: 2,
    strokeStyle: 'solid',
    roughness: 1,
    opacity: 100,
    roundness: null,
    groupIds: [],
    frameId: null,
    boundElements: null,
    link: null,
    locked: false,
    isDeleted: false,
    seed: seedOf(id),
    version: 1,
    versionNonce: 0,
    updated: 1,
    ...defaultsOfType(draft),
  };
  // `null` counts as omitted, but for an arrowhead it means none.
  const stated = Object.entries(given).filter(
    ([field, value]) =>
      value !== undefined && (value !== null || field === 'endArrowhead' || !(field in element)),
  );
  const filled: SceneElement = { ...element, ...Object.fromEntries(stated), id };
  if (isLinear(draft)) return withPoints(filled, draft);
  const { x, y, width, height } = filled;
  const upright = { x: x + Math.min(width, 0), y: y + Math.min(height, 0) };
  return { ...filled, ...upright, width: Math.abs(width), height: Math.abs(height) };
}
