import {
  type Box,
  boundsOf,
  encloses,
  endTextIds,
  FreePlaces,
  flowOf,
  grow,
  isMainPart,
  isUprightBar,
  type Neighbour,
  Obstacles,
  type Point,
  type SceneElement,
} from '@scratchwork/scene';
import type { Drawing, Pairs, Redraw } from './mermaid-pairs.ts';
import { originalOf } from './mermaid-record.ts';

/** Between a subgraph's box and what it holds, and the room on top for its title. */
const PADDING = 20;
const TITLE_ROOM = 24;

/** Where each node of the new source goes, by id. Nodes that are not listed stay as Mermaid laid them out. */
export type Places = Map<string, Box>;

const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });
const asShape = (element: SceneElement, box: Box): SceneElement => ({ ...element, ...box });
const footOf = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height];
const isNear = (a: Box, b: Box, sides: (keyof Box)[]): boolean =>
  sides.every((side) => Math.abs(a[side] - b[side]) < 1);

export const isSameBox = (a: Box, b: Box): boolean => isNear(a, b, ['x', 'y', 'width', 'height']);

export const isSequence = ({ elements }: Drawing): boolean =>
  elements.some((element) => isUprightBar(element) && !isMainPart(element));

/** What is placed by itself: nodes, subgraphs and titles, but no labels, arrows or lesser parts. */
function nodesOf(drawing: Drawing): SceneElement[] {
  const arrows = drawing.elements.filter(({ type }) => type === 'arrow');
  const endTexts = new Set(arrows.flatMap(({ id }) => endTextIds(id)));
  return drawing.elements.filter(
    (one) =>
      one.type !== 'arrow' &&
      !one.containerId &&
      !(one.type === 'text' && endTexts.has(one.id)) &&
      drawing.figureOf(one) === one,
  );
}

/** The smallest subgraph around each node. Subgraphs are drawn before what they hold, the outermost first. */
function parentsOf(nodes: SceneElement[]): Map<string, string> {
  const parents = new Map<string, string>();
  for (const [at, node] of nodes.entries()) {
    const isAround = (other: SceneElement, layer: number): boolean =>
      layer < at && other.x <= node.x && other.x + other.width >= node.x && encloses(other, node);
    const parent = nodes.findLast(isAround);
    if (parent) parents.set(node.id, parent.id);
  }
  return parents;
}

/** A node keeps its size until the source gives it another, and is then no smaller than a person has made it. */
function keptBox(node: SceneElement, now: SceneElement, original: Box | undefined): Box {
  if (node.type === 'text') return { ...boxOf(node), x: now.x, y: now.y };
  if (original && isNear(node, original, ['width', 'height'])) return boxOf(now);
  if (node.type === 'image') {
    const scale = now.width / (original?.width || now.width);
    return { x: now.x, y: now.y, width: node.width * scale, height: node.height * scale };
  }
  const isResized = !original || !isNear(now, original, ['width', 'height']);
  const width = isResized ? Math.max(now.width, node.width) : node.width;
  const height = isResized ? Math.max(now.height, node.height) : node.height;
  return { x: now.x + (now.width - width) / 2, y: now.y, width, height };
}

function zoneAround(members: SceneElement[]): Box {
  const { x, y, width, height } = grow(boundsOf(members), PADDING);
  return { x, y: y - TITLE_ROOM, width, height: height + TITLE_ROOM };
}

/** Keeps the nodes that are still there where they are, and finds room for the new ones. */
class GraphPlaces {
  readonly places: Places = new Map();
  readonly #redraw: Redraw;
  readonly #pairs: Pairs;
  readonly #nodes: SceneElement[];
  readonly #parents: Map<string, string>;
  readonly #children: Map<string | undefined, SceneElement[]>;
  /** Nodes that a person has dragged out of their subgraph, which does not grow to take them back. */
  readonly #strays = new Set<string>();

  constructor(redraw: Redraw, pairs: Pairs) {
    [this.#redraw, this.#pairs] = [redraw, pairs];
    this.#nodes = nodesOf(redraw.fresh);
    this.#parents = parentsOf(this.#nodes);
    this.#children = Map.groupBy(this.#nodes, ({ id }) => this.#parents.get(id));
  }

  keepPlaces(): void {
    const { current, originals } = this.#redraw;
    const drawn = nodesOf(current).flatMap((one) => {
      const original = originals.get(one.id);
      return original ? [asShape(one, boxOf(original))] : [];
    });
    const formerParents = parentsOf(drawn);
    for (const node of this.#nodes) {
      const now = this.#pairs.get(node.id);
      if (!now) continue;
      const parent = this.#pairs.get(this.#parents.get(node.id) ?? '');
      const former = current.byId.get(formerParents.get(now.id) ?? '');
      const isInside = !!parent && encloses(parent, now);
      const leaves =
        former && former !== parent && !isInside && this.#isKept(former) && encloses(former, now);
      if (leaves || (parent && parent !== former && !isInside)) continue;
      if (parent && !isInside) this.#strays.add(node.id);
      const box = this.#keepsSize(node, now) ? boxOf(now) : keptBox(node, now, originals.get(now.id));
      this.places.set(node.id, box);
    }
    for (const [id = '', members] of this.#children) {
      // If every node was dragged out of a subgraph's box, redraw the box around them.
      if (!members.every((member) => this.#strays.has(member.id))) continue;
      this.places.delete(id);
      for (const member of members) this.#strays.delete(member.id);
    }
    for (const node of this.#placed(this.#nodes)) this.#keepClear(node);
    this.#growSubgraphs();
  }

  /**
   * Whether an existing node keeps its size. The layout also enlarges a node to spread its arrows, which is no reason
   * to resize it.
   */
  #keepsSize(node: SceneElement, now: SceneElement): boolean {
    const { fresh, current, originals } = this.#redraw;
    const label = fresh.labels.get(node.id);
    const hasSameWords = label && originalOf(label).words === originals.get(current.textOf(now).id)?.words;
    return this.#children.has(node.id) || (!!hasSameWords && node.type === now.type && !isMainPart(node));
  }

  /** A node that has grown into a neighbour grows the other way, or else is placed again like a new one. */
  #keepClear(node: SceneElement): void {
    const now = this.#pairs.get(node.id);
    if (!now || (node.width <= now.width && node.height <= now.height)) return;
    const others = this.#placed(this.#nodes).filter(
      (other) => other.id !== node.id && !this.#children.has(other.id) && !overlap(now, other),
    );
    const xs = [node.x, now.x, now.x + now.width - node.width];
    const clear = [now.y, now.y + now.height - node.height]
      .flatMap((y) => xs.map((x) => ({ ...boxOf(node), x, y })))
      .find((box) => !others.some((other) => overlap(box, other)));
    if (clear) this.places.set(node.id, clear);
    else this.places.delete(node.id);
  }

  #isKept(element: SceneElement): boolean {
    return this.#pairs.get(element.id) === element;
  }

  #within(node: SceneElement): SceneElement[] {
    return [node, ...(this.#children.get(node.id) ?? []).flatMap((child) => this.#within(child))];
  }

  #placed(nodes: SceneElement[]): SceneElement[] {
    return nodes.flatMap((node) => {
      const box = this.places.get(node.id);
      return box ? [asShape(node, box)] : [];
    });
  }

  /**
   * Fits subgraphs around their nodes, innermost first. A new one is drawn around those of its nodes that already have
   * a place.
   */
  #growSubgraphs(): void {
    for (const zone of this.#nodes.toReversed()) {
      const members = this.#placed(this.#children.get(zone.id) ?? []);
      const [old] = this.#placed([zone]);
      const outside = members.filter((one) => !this.#strays.has(one.id) && !(old && encloses(old, one)));
      if (outside.length === 0) continue;
      const around = asShape(zone, zoneAround(outside));
      this.places.set(zone.id, boundsOf(old ? [old, around] : [around]));
    }
  }

  /** `others` is all else that stays on the canvas. */
  placeNewNodes(others: SceneElement[]): void {
    const { fresh, current } = this.#redraw;
    const obstacles = new Obstacles([...others, ...this.#placed(this.#nodes)]);
    const room = new FreePlaces(obstacles);
    const flow = flowOf(current.elements);
    const edges = fresh.elements.flatMap((arrow) => {
      const [from, to] = fresh.endsOf(arrow);
      return from && to ? [{ from, to, label: fresh.labels.get(arrow.id) }] : [];
    });
    const neighboursOf = (block: SceneElement[]): Neighbour[] =>
      edges.flatMap(({ from, to, label }) => {
        const sign = Number(block.includes(to)) - Number(block.includes(from));
        const shapes = sign ? this.#placed([sign > 0 ? from : to]) : [];
        return shapes.map(
          (shape): Neighbour => ({ shape, label, heading: [flow[0] * sign, flow[1] * sign] }),
        );
      });
    for (const waiting = this.#newBlocks(); waiting.length > 0; ) {
      const next = waiting.findIndex((block) => neighboursOf(block).length > 0);
      const [block = []] = waiting.splice(Math.max(next, 0), 1);
      const bounds = boundsOf(block);
      const { x, y } = this.#placeFor(block, neighboursOf(block), room, flow);
      for (const node of block)
        this.places.set(node.id, { ...boxOf(node), x: node.x + x - bounds.x, y: node.y + y - bounds.y });
      this.#growSubgraphs();
      for (const shape of this.#placed([...block, ...this.#ancestorsOf(block[0])])) obstacles.add(shape);
    }
  }

  /** What is placed in one piece, as Mermaid laid it out: a node, a new subgraph, or a diagram that is all new. */
  #newBlocks(): SceneElement[][] {
    if (this.places.size === 0) return [this.#nodes];
    const isPlaced = (id: string | undefined): boolean => id === undefined || this.places.has(id);
    return this.#nodes
      .filter(({ id }) => !isPlaced(id) && isPlaced(this.#parents.get(id)))
      .map((node) => this.#within(node));
  }

  #ancestorsOf(node: SceneElement | undefined): SceneElement[] {
    const parent = this.#redraw.fresh.byId.get(this.#parents.get(node?.id ?? '') ?? '');
    return parent ? [parent, ...this.#ancestorsOf(parent)] : [];
  }

  #placeFor(block: SceneElement[], joined: Neighbour[], room: FreePlaces, flow: Neighbour['heading']): Box {
    const size = boundsOf(block);
    const ancestors = this.#ancestorsOf(block[0]);
    const [parent] = this.#placed(ancestors);
    if (!parent) return joined.length === 0 && room.isFree(size) ? size : room.find(size, joined);
    const members = this.#placed(this.#children.get(parent.id) ?? []);
    const inside = joined.filter(({ shape }) => members.some(({ id }) => id === shape.id));
    const siblings = members.map((shape): Neighbour => ({ shape, heading: [flow[1], flow[0]] }));
    const neighbours = inside.length > 0 ? inside : siblings;
    const isFree = (box: Box): boolean =>
      room.isFree(box, (zone) => ancestors.some(({ id }) => id === zone.id));
    const family = new Set([...ancestors, ...this.#within(parent)].map(({ id }) => id));
    const strangers = this.#placed(this.#nodes).filter(({ id }) => !family.has(id));
    const takesInNoStranger = (box: Box): boolean => {
      const grown = boundsOf([parent, asShape(parent, zoneAround([asShape(parent, box)]))]);
      return strangers.every((stranger) => !overlap(grown, stranger) || overlap(parent, stranger));
    };
    return (
      room.beside(size, neighbours, (box) => isFree(box) && takesInNoStranger(box)) ??
      room.beside(size, neighbours, isFree) ??
      room.find(size, joined)
    );
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * The rows of a sequence diagram are always laid out again, since their order is their meaning. Each participant
 * is then moved as far as a person had moved it, unless that would put two of them on top of each other.
 */
function sequencePlaces({ fresh, originals }: Redraw, pairs: Pairs): Places {
  const heads = fresh.elements.filter(isMainPart);
  const shifts = heads.map(({ id }): Point | undefined => {
    const now = pairs.get(id);
    const original = now && originals.get(now.id);
    return original && [footOf(now)[0] - footOf(original)[0], footOf(now)[1] - footOf(original)[1]];
  });
  const first = shifts.find(Boolean) ?? [0, 0];
  const moved = (node: SceneElement, [dx, dy]: Point): [string, Box] => {
    const now = pairs.get(node.id);
    const { width, height } = now ? keptBox(node, now, originals.get(now.id)) : node;
    const [x, y] = footOf(node);
    return [node.id, { x: x + dx - width / 2, y: y + dy - height, width, height }];
  };
  // A new participant goes with the one on its left.
  const places = heads.map((head, at) => moved(head, shifts.slice(0, at + 1).findLast(Boolean) ?? first));
  const collides = places.some(([, a], at) => places.slice(0, at).some(([, b]) => overlap(a, b)));
  const titles = fresh.elements.filter(
    ({ type, containerId, y }) => type === 'text' && !containerId && y < 0,
  );
  const together = [...titles, ...(collides ? heads : [])].map((node) => moved(node, first));
  return new Map([...places, ...together]);
}

/** Whether someone has added, moved or resized a node. */
export function isArranged({ current, originals }: Redraw): boolean {
  return nodesOf(current).some((node) => {
    const original = originals.get(node.id);
    return (
      !original || !(node.type === 'text' ? isNear(node, original, ['x', 'y']) : isSameBox(node, original))
    );
  });
}

/** A diagram that nobody has arranged or added to is laid out afresh, which gives the better picture. */
export function placesFor(redraw: Redraw, pairs: Pairs, others: SceneElement[]): Places {
  if (isSequence(redraw.fresh)) {
    const heads = redraw.fresh.elements.filter(isMainPart);
    if (heads.some(({ id }) => redraw.originals.has(pairs.get(id)?.id ?? '')))
      return sequencePlaces(redraw, pairs);
  }
  if (redraw.isTurned || !isArranged(redraw)) return new Map();
  // Positions from a sequence diagram are of no use to a graph, nor the other way round.
  const isSameSort = !isSequence(redraw.fresh) && !isSequence(redraw.current);
  const graph = new GraphPlaces(redraw, pairs);
  if (isSameSort) graph.keepPlaces();
  graph.placeNewNodes(others);
  return graph.places;
}
