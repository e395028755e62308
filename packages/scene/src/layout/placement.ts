import { labelColour } from '../colours.ts';
import type { Named } from '../convert.ts';
import { withDefaults } from '../defaults.ts';
import {
  isComplete,
  isLinear,
  isShape,
  labelsByContainer,
  type SceneElement,
  targetOf,
} from '../elements.ts';
import { alongPath, centreOf } from '../geometry.ts';
import { splitBackdrop } from '../view.ts';
import { change, type Edit, isUnseenBox, measured } from './edit.ts';
import { FreePlaces, flowOf, type Neighbour } from './free-place.ts';
import { Obstacles } from './obstacles.ts';
import { moveFollowers, recolourParts, renameTwins } from './parts.ts';
import { fitRewordedShapes, keepPlaces, naturalSize } from './sizes.ts';

/** An arrow, as one of its ends sees it. */
interface Link {
  arrow: Named;
  other: string;
  /** 1 if the arrow comes from the other end, and -1 if it goes there. */
  sign: number;
}

function needsPlace(draft: Named): boolean {
  const hasOwnCourse = isLinear(draft) || draft.type === 'freedraw' || draft.children || draft.containerId;
  return draft.x == null && draft.y == null && !hasOwnCourse;
}

function linksByShape(elements: Iterable<Named>): Map<string, Link[]> {
  const links = [...elements].flatMap((arrow) => {
    const [start, end] = [targetOf(arrow, 'start'), targetOf(arrow, 'end')];
    if (!start || !end || start === end) return [];
    return [
      { arrow, own: end, other: start, sign: 1 },
      { arrow, own: start, other: end, sign: -1 },
    ];
  });
  return Map.groupBy(links, ({ own }) => own);
}

/** Shapes that are joined to the drawing come first, then those joined to them, and so on. */
function inOrderOfReach(waiting: Set<string>, links: Map<string, Link[]>): Set<string> {
  const order = new Set<string>();
  const spreadFrom = (ids: string[]): void => {
    const queue = new Set(ids);
    for (const id of queue) {
      order.add(id);
      for (const { other } of links.get(id) ?? []) if (waiting.has(other)) queue.add(other);
    }
  };
  spreadFrom([...waiting].filter((id) => links.get(id)?.some(({ other }) => !waiting.has(other))));
  for (const id of waiting) if (!order.has(id)) spreadFrom([id]);
  return order;
}

/**
 * Gives a new shape the fill and font size of a neighbour, preferably one of the same type, unless it states its own.
 */
function takeLook(edit: Edit, id: string, neighbours: Neighbour[], labels: Map<string, Named>): void {
  const [draft, label] = [edit.elements.get(id) as Named, labels.get(id)];
  const models = neighbours
    .map(({ shape }) => shape)
    .filter((shape) => isShape(shape) && labels.has(shape.id));
  const filled = models.filter((shape) => !isUnseenBox(shape));
  const model = filled.find(({ type }) => type === draft.type) ?? filled[0] ?? models[0];
  if (!model || !isShape(draft)) return;
  const { backgroundColor = model.backgroundColor, fillStyle = model.fillStyle } = draft;
  if (!draft.backgroundColor) change(edit, draft, { backgroundColor, fillStyle });
  if (!label || isComplete(label)) return;
  const [was, now] = [draft, edit.elements.get(id) ?? draft].map((one) => labelColour(withDefaults(one, id)));
  change(edit, label, {
    fontSize: label.fontSize ?? labels.get(model.id)?.fontSize,
    strokeColor: label.strokeColor === was ? now : label.strokeColor,
  });
  labels.set(id, edit.elements.get(label.id) ?? label);
}

/** Gives each shape that came without coordinates a size and a free place, beside what it is joined to. */
function placeNewShapes(edit: Edit): void {
  const { elements, touched, measure } = edit;
  const waiting = new Set(
    [...touched].filter((id) => elements.has(id) && needsPlace(elements.get(id) as Named)),
  );
  if (waiting.size === 0) return;
  const hasPlace = (draft: Named): boolean =>
    isLinear(draft) ? !!draft.points : draft.x != null || draft.y != null;
  const drawn = new Map<string, SceneElement>();
  for (const draft of elements.values()) if (hasPlace(draft)) drawn.set(draft.id, measured(draft, measure));
  const obstacles = new Obstacles(splitBackdrop([...drawn.values()]).content);
  const places = new FreePlaces(obstacles);
  const [links, labels] = [linksByShape(elements.values()), labelsByContainer(elements.values())];
  const flow = flowOf([...drawn.values()]);
  for (const id of inOrderOfReach(waiting, links)) {
    const neighbours = (links.get(id) ?? []).flatMap(({ arrow, other, sign }): Neighbour[] => {
      const [shape, label] = [drawn.get(other), labels.get(arrow.id)];
      if (!shape || shape.points) return [];
      return [{ shape, heading: [flow[0] * sign, flow[1] * sign], label: label && measured(label, measure) }];
    });
    takeLook(edit, id, neighbours, labels);
    const draft = elements.get(id) as Named;
    const size = naturalSize(draft, labels.get(id), neighbours[0]?.shape, measure);
    const box = places.find(size, neighbours);
    change(edit, draft, draft.type === 'text' ? { x: box.x, y: box.y } : box);
    const shape = { ...measured(draft, measure), ...box };
    drawn.set(id, shape);
    obstacles.add(shape);
    // Later shapes keep clear of where this one's arrows are likely to run.
    for (const neighbour of neighbours.slice(0, 4)) {
      const course = alongPath([centreOf(neighbour.shape), centreOf(shape)]);
      obstacles.add(withDefaults({ type: 'line', ...course }, id));
    }
  }
}

/** Settles every shape's place and size, so that the expansion has only labels and arrows left to do. */
export function placeShapes(edit: Edit): void {
  keepPlaces(edit);
  recolourParts(edit);
  renameTwins(edit);
  fitRewordedShapes(edit);
  moveFollowers(edit);
  placeNewShapes(edit);
}
