import {
  type Dir,
  type LayoutEdge,
  type LayoutGraph,
  type LayoutModelEdge,
  type LayoutModelNode,
  layered,
} from '@mermaid-js/core/layout';
import { tree } from '@mermaid-js/core/layout/tree';
import type { Box, Point, TextBlock } from '@scratchwork/scene';
import { GROUP_PADDING } from './elk-graph.ts';
import type { Graph, GraphEdge, Layout, Route } from './graph.ts';
import { edgeLabelBlock, endTextBlock, groupTitleBlock } from './words.ts';

const LAYERED_SPACING = { node: 44, rank: 56, edge: 18 };
const TREE_SPACING = { node: 18, rank: 72, edge: 0 };

const dirOf = (direction: string): Dir => (direction === 'TD' ? 'TB' : (direction as Dir));
const roomFor = ({ width, height }: TextBlock): LayoutEdge['label'] => ({ width: width + 8, height });

function layoutGraph({ direction, nodes, groups, edges, isTree }: Graph): LayoutGraph {
  return {
    direction: dirOf(direction),
    routing: 'stepped',
    spacing: isTree ? TREE_SPACING : LAYERED_SPACING,
    nodes: nodes.map(({ id, parent, figure: { width, height } }) => ({ id, parent, width, height })),
    groups: groups.map(({ id, parent, title, direction: own }) => {
      const block = groupTitleBlock(title);
      const [top, side] = [GROUP_PADDING + (title ? block.height : 0), GROUP_PADDING];
      const padding = { top, left: side, right: side, bottom: side };
      return { id, parent, padding, title: roomFor(block), direction: own ? dirOf(own) : undefined };
    }),
    edges: edges.map(({ from, to, label, endTexts: [start, end] = [undefined, undefined] }, at) => ({
      id: String(at),
      source: from,
      target: to,
      minLen: 1,
      label: label ? roomFor(edgeLabelBlock(label)) : undefined,
      startLabel: start ? roomFor(endTextBlock(start)) : undefined,
      endLabel: end ? roomFor(endTextBlock(end)) : undefined,
    })),
  };
}

/** Mermaid places a box by its centre. */
function boxOf({ x, y, width, height }: LayoutModelNode): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A route has a point in every rank that it passes, and only its bends are worth storing. */
function bendsOf(path: Point[]): Point[] {
  const bends: Point[] = [];
  for (const point of path) {
    const [before, last] = [bends.at(-2), bends.at(-1)];
    const isInLine = (axis: 0 | 1): boolean =>
      [before, last].every((other) => other && Math.abs(other[axis] - point[axis]) < 0.01);
    if (isInLine(0) || isInLine(1)) bends.pop();
    bends.push(point);
  }
  return bends;
}

function routeOf({ endTexts = [undefined, undefined] }: GraphEdge, found: LayoutModelEdge): Route {
  const { points, label, startLabel, endLabel } = found;
  return {
    path: bendsOf(points.map(({ x, y }) => [x, y])),
    labelAt: label && [label.x, label.y],
    endTexts: [startLabel, endLabel].map((centre, at) => {
      const { width, height } = endTextBlock(endTexts[at] ?? '');
      return centre && [centre.x - width / 2, centre.y - height / 2];
    }),
  };
}

/** Lays a graph out with Mermaid's own engines, which are less tidy than ELK and take a fraction of its time. */
export function layOutQuickly(graph: Graph): Layout {
  const { nodes, groups, edges } = (graph.isTree ? tree : layered)(layoutGraph(graph));
  const routes: Layout['routes'] = new Map();
  for (const [at, edge] of graph.edges.entries()) {
    const found = edges.get(String(at));
    if (found) routes.set(edge, routeOf(edge, found));
  }
  return { boxes: new Map([...nodes, ...groups].map(([id, place]) => [id, boxOf(place)])), routes };
}
