import { createRequire } from 'node:module';
import { badArgument, quote } from '@scratchwork/contracts';
import { type Box, distance, type Point } from '@scratchwork/scene';
import type { ELK, ElkExtendedEdge, ElkNode } from 'elkjs/lib/elk-api.js';
import { ElkGraph, GROUP_PADDING } from './elk-graph.ts';
import type { Graph, GraphEdge, Layout, Route } from './graph.ts';
import { routeLoops } from './loops.ts';
import { layOutQuickly } from './quick-layout.ts';
import { groupTitleBlock } from './words.ts';

/** A sideways step shorter than this looks like a slip of the pen. */
const JOG = 9;
/** ELK's time grows steeply with a graph's size: beyond these it takes seconds, and at 1,000 edges half a minute. */
const ELK_LIMITS = { edges: 150, nodes: 300 };

let engine: ELK | undefined;

function elk(): ELK {
  engine ??= new (createRequire(import.meta.url)('elkjs/lib/elk.bundled.js') as new () => ELK)();
  return engine;
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box {
  return { x, y, width, height };
}

/** Slides the start of a path along its node, if that saves a tiny step just after it. */
function straighten(path: Point[]): Point[] {
  const [start, corner, next, ...rest] = path;
  if (!start || !corner || !next || rest.length === 0 || distance(corner, next) > JOG) return path;
  return [[start[0] + next[0] - corner[0], start[1] + next[1] - corner[1]], ...rest];
}

function routeOf({ sections = [], labels = [] }: ElkExtendedEdge): Route {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  const [label, ...ends] = ['label', 'TAIL', 'HEAD'].map(
    (id) => labels.filter((one) => one.id === id).map(boxOf)[0],
  );
  return {
    path: straighten(straighten(points.map(({ x, y }) => [x, y])).reverse()).reverse(),
    labelAt: label && [label.x + label.width / 2, label.y + label.height / 2],
    endTexts: ends.map((room) => room && [room.x + 4, room.y]),
  };
}

async function run(graph: ElkGraph, extraWidths: Map<string, number>): Promise<Layout> {
  const root = await elk().layout(graph.build(extraWidths));
  const within = ({ children = [] }: ElkNode): ElkNode[] =>
    children.flatMap((child) => [child, ...within(child)]);
  const boxes = new Map(within(root).map((node) => [node.id, boxOf(node)]));
  const routes = new Map<GraphEdge, Route>();
  const record = (edges: GraphEdge[], found: Route[]): void => {
    for (const [at, edge] of edges.entries()) if (found[at]) routes.set(edge, found[at]);
  };
  record(graph.links, (root.edges ?? []).map(routeOf));
  for (const [id, loops] of graph.loops)
    record(loops, routeLoops(loops, boxOf(boxes.get(id) ?? {}), graph.sideways.has(id)));
  return { boxes, routes };
}

/**
 * Refuses groups that contain each other. Mermaid's parser accepts them, and they would be left out with all their
 * contents.
 */
function refuseCircularGroups({ groups }: Graph): void {
  const parents = new Map(groups.map(({ id, parent }) => [id, parent]));
  for (const { id } of groups) {
    const seen = new Set<string>();
    for (let at: string | undefined = id; at !== undefined; at = parents.get(at)) {
      if (seen.has(at))
        throw badArgument(['mermaid'], 'a group lies inside itself.', {
          hint: `Rename the inner ${quote(at)}.`,
        });
      seen.add(at);
    }
  }
}

export async function layOut(graph: Graph): Promise<Layout> {
  refuseCircularGroups(graph);
  const isLarge = graph.edges.length > ELK_LIMITS.edges || graph.nodes.length > ELK_LIMITS.nodes;
  if (graph.isTree || isLarge) return layOutQuickly(graph);
  const elkGraph = new ElkGraph(graph);
  const layout = await run(elkGraph, new Map());
  // ELK sizes a group by its children alone, so one that came out narrower than its title is padded.
  const shortfalls = graph.groups
    .map(
      ({ id, title }) =>
        [id, groupTitleBlock(title).width + GROUP_PADDING - (layout.boxes.get(id)?.width ?? 0)] as const,
    )
    .filter(([, shortfall]) => shortfall > 0);
  return shortfalls.length === 0 ? layout : run(elkGraph, new Map(shortfalls));
}
