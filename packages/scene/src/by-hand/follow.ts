import type { ScenePatchOp } from '@scratchwork/contracts';
import { labelsByContainer, type SceneElement, wordsOf } from '../elements.ts';
import { pathOf } from '../geometry.ts';
import { differs } from '../layout/edit.ts';
import { COLOURS } from '../layout/parts.ts';
import { endTextsAlong } from '../layout/routing.ts';
import { applyOps } from '../patch/apply.ts';
import { byId, isSame, storedOf } from '../patch/scene.ts';
import { betterRoutes, endIdsOf } from './arrows.ts';
import { BOX, type Elements, figureOf, type Gesture } from './gesture.ts';

const COURSE = [...BOX, 'points'];
/** All that following can change, but for colours. */
export const LAYOUT = [
  ...COURSE,
  'elbowed',
  'roundness',
  'fixedSegments',
  'startBinding',
  'endBinding',
  'text',
  'originalText',
];

export function fieldsOf(element: SceneElement, fields: readonly string[]): Record<string, unknown> {
  const stored = storedOf(element);
  return Object.fromEntries(fields.flatMap((field) => (field in stored ? [[field, stored[field]]] : [])));
}

/** What is seen of an element's layout, to the nearest pixel. A text's size depends on who measured it. */
export function layoutOf(element: SceneElement): string {
  const { x, y, width, height, points = [], containerId, type } = element;
  const box = type === 'text' ? [x, y] : [x, y, width, height, ...points.flat()];
  return JSON.stringify([containerId ? [] : box.map(Math.round), wordsOf(element), endIdsOf(element)]);
}

/** The drawing with the gesture and its effects taken back. All else that the person did stays. */
function rewound({ before, after, moved, reworded, recoloured }: Gesture): SceneElement[] {
  const shifted = new Set([...moved.map(({ id }) => id), ...reworded.map(({ containerId }) => containerId)]);
  for (const now of after.values()) if (shifted.has(figureOf(now, after)?.id ?? '')) shifted.add(now.id);
  for (const now of after.values()) {
    const ends = endIdsOf(now);
    if (ends.some((id) => shifted.has(id)) && isSame(ends, endIdsOf(before.get(now.id) ?? now)))
      shifted.add(now.id);
  }
  const painted = new Set<SceneElement | undefined>(recoloured);
  return [...after.values()].map((now) => {
    const fields = [
      ...(shifted.has(now.id) || shifted.has(now.containerId ?? '') ? LAYOUT : []),
      ...(now.type !== 'text' && painted.has(figureOf(now, after)) ? COLOURS : []),
    ];
    return fields.length > 0 ? { ...now, ...fieldsOf(before.get(now.id) ?? now, fields) } : now;
  });
}

function opsFor({ before, after, moved, reworded, recoloured }: Gesture, carries: boolean): ScenePatchOp[] {
  const labels = labelsByContainer([...after.values()]);
  const update = (element: SceneElement, fields: readonly string[]): ScenePatchOp => ({
    op: 'update_element',
    id: element.id,
    changes: fieldsOf(element, fields),
  });
  // A box whose title is placed too takes nothing along.
  const titles = moved.flatMap((box) =>
    carries && box.customData?.isSubgraph ? [] : (labels.get(box.id) ?? []),
  );
  return [
    ...[...moved, ...titles].map((element) => update(element, COURSE)),
    ...reworded.map((label) => update({ ...label, text: wordsOf(label) }, ['text'])),
    ...recoloured.map((main) =>
      update(
        main,
        COLOURS.filter((field) => main[field] !== before.get(main.id)?.[field]),
      ),
    ),
  ];
}

/**
 * The elements that the editor left differently than the equivalent patch would have, as that patch would leave them.
 */
function corrections(gesture: Gesture, carries: boolean): Map<string, SceneElement> {
  const { after, moved } = gesture;
  const ops = opsFor(gesture, carries);
  if (ops.length === 0) return new Map();
  const start = byId(rewound(gesture));
  const { elements } = applyOps(
    { elements: [...start.values()].map(storedOf), appState: {}, files: {} },
    ops,
  ).scene;
  const patched: Elements = byId(elements as unknown as SceneElement[]);
  const placed = new Set(moved.map(({ id }) => id));
  const differing = [...patched.values()].filter((element) => {
    const now = after.get(element.id);
    if (!now || now === element) return false;
    return differs(now, element, COLOURS) || (!placed.has(now.id) && layoutOf(now) !== layoutOf(element));
  });
  const isRouted = (element: SceneElement): boolean => endIdsOf(element).length > 0;
  const hasMovedEnd = (arrow: SceneElement): boolean =>
    endIdsOf(arrow).some((id) => differs(start.get(id), patched.get(id), BOX));
  const taken = byId([
    ...differing.filter((element) => !isRouted(element)),
    ...betterRoutes(differing.filter(hasMovedEnd), gesture, patched),
  ]);
  for (const label of patched.values()) if (taken.has(label.containerId ?? '')) taken.set(label.id, label);
  return taken;
}

/**
 * The other elements that must change to complete a gesture, in their new state. With `carries`, a Mermaid subgraph
 * takes along what lies in it. A hand-drawn box never does.
 */
export function followersOf(gesture: Gesture, carries: boolean): Map<string, SceneElement> {
  const { before, after, moved } = gesture;
  const followers = corrections(gesture, carries);
  const placed = new Set(moved.map(({ id }) => id));
  for (const drawn of after.values()) {
    const [old, arrow] = [before.get(drawn.id), followers.get(drawn.id) ?? drawn];
    if (!old || arrow.type !== 'arrow' || !differs(old, arrow, COURSE)) continue;
    for (const text of endTextsAlong(arrow, pathOf(old), after))
      if (!placed.has(text.id)) followers.set(text.id, text);
  }
  return followers;
}
