import {
  alongPath,
  type Box,
  between,
  centreOn,
  type Draft,
  distance,
  freeId,
  nearestOn,
  type Point,
  segmentsOf,
  stopAt,
} from '@scratchwork/scene';
import { FILLS, MUTED } from './figures.ts';
import type { Graph, GraphEdge, GraphGroup, Layout, Route } from './graph.ts';
import { layOut } from './layout.ts';
import { END_FONT, edgeLabelBlock, groupTitleBlock, SMALL_FONT } from './words.ts';

type Figure = Box & Pick<Draft, 'type'>;

/** ELK ends an edge on a node's box. This moves the path's first point to just short of the outline. */
function meetOutline(path: Point[], shape: Figure | undefined): Point[] {
  const [tip, before, ...rest] = path;
  if (!tip || !before || !shape) return path;
  const reach =
    (distance(before, tip) + Math.max(shape.width, shape.height) / 2) / (distance(before, tip) || 1);
  const beyond = between(before, tip, reach);
  const stop = stopAt(shape, [before, beyond]);
  return [stop === beyond ? tip : stop, before, ...rest];
}

function isLevelOrUpright([from, to]: [Point, Point]): boolean {
  return Math.abs(from[0] - to[0]) < 1 || Math.abs(from[1] - to[1]) < 1;
}

/**
 * An arrow's binding to a shape. The editor would route an elbow arrow from a diamond's lower left side back through
 * the diamond, so the binding names a corner. That takes effect when a shape is dragged.
 */
function bindingAt(
  elementId: string,
  shape: Figure | undefined,
  [tip, next]: Point[],
): Draft['startBinding'] {
  if (shape?.type !== 'diamond' || !tip || !next) return { elementId };
  const [across, down] = [(tip[0] - shape.x) / shape.width - 0.5, (tip[1] - shape.y) / shape.height - 0.5];
  // An arrow that leaves off centre takes the corner on its own side, and leaves the one ahead to another.
  const isSideCorner = Math.abs(next[0] - tip[0]) < 1 ? Math.abs(across) > 0.1 : Math.abs(down) <= 0.1;
  const beyond = (offset: number, size: number): number => 0.5 + Math.sign(offset) * (0.5 + 4 / size);
  return {
    elementId,
    fixedPoint: isSideCorner ? [beyond(across, shape.width), 0.5] : [0.5, beyond(down, shape.height)],
  };
}

function drawEdge(
  edge: GraphEdge,
  route: Route,
  id: string,
  shapes: Map<string | undefined, Draft>,
): Draft[] {
  const [start, end] = [edge.from, edge.to].map((node) => shapes.get(node) as Figure | undefined);
  const path = meetOutline(meetOutline(route.path, start).reverse(), end).reverse();
  const { label: text } = edge;
  const arrow: Draft = {
    type: 'arrow',
    id,
    ...alongPath(route.labelAt ? centreOn(path, route.labelAt) : path),
    // The editor routes an elbow arrow anew when a shape is dragged, and keeps its corners square.
    elbowed: segmentsOf(route.path).every(isLevelOrUpright),
    startBinding: bindingAt(edge.from, start, path),
    endBinding: bindingAt(edge.to, end, path.toReversed()),
    ...edge.look,
    ...(text && {
      label: { text, fontSize: SMALL_FONT, width: edgeLabelBlock(text).width, strokeColor: FILLS.ink },
    }),
  };
  const endTexts = route.endTexts.flatMap((place, at): Draft[] => {
    const look = { fontSize: END_FONT, strokeColor: MUTED, text: edge.endTexts?.[at] };
    return place && look.text
      ? [{ type: 'text', id: `${id}_${at ? 'to' : 'from'}`, x: place[0], y: place[1], ...look }]
      : [];
  });
  return [arrow, ...endTexts];
}

/** The first place along the top of a group where no edge runs through its title. */
function titleAlignment(box: Box, title: string, routes: Layout['routes']): string {
  const { width, height } = groupTitleBlock(title);
  const isClear = (left: number): boolean =>
    !routes.values().some(({ path }) =>
      segmentsOf(path).some((segment) => {
        const [x, y] = nearestOn(segment, [left + width / 2, box.y + height / 2]);
        return x > left - 6 && x < left + width + 6 && y > box.y && y < box.y + height + 6;
      }),
    );
  const spare = box.width - width - 10;
  return (
    ['center', 'left', 'right'].find((_, at) => isClear(box.x + 5 + spare * ([0.5, 0, 1][at] ?? 0))) ?? 'left'
  );
}

function drawGroup({ id, title, paint }: GraphGroup, box: Box, { routes }: Layout, depth: number): Draft {
  const label = {
    text: title,
    fontSize: SMALL_FONT,
    width: groupTitleBlock(title).width,
    verticalAlign: 'top',
    textAlign: titleAlignment(box, title, routes),
    strokeColor: paint.textColour,
  };
  const look = {
    strokeColor: MUTED,
    strokeWidth: 1,
    backgroundColor: depth % 2 === 0 ? FILLS.grey : '#ffffff',
  };
  return { type: 'rectangle', id, ...box, ...look, ...paint.shape, label, customData: { isSubgraph: true } };
}

export async function drawGraph(graph: Graph): Promise<Draft[]> {
  const layout = await layOut(graph);
  const boxOf = (id: string): Box => layout.boxes.get(id) ?? { x: 0, y: 0, width: 0, height: 0 };
  const groupsIn = Map.groupBy(graph.groups, ({ parent }) => parent);
  const drawGroups = (parent: string | undefined, depth: number): Draft[] =>
    (groupsIn.get(parent) ?? []).flatMap((group) => [
      drawGroup(group, boxOf(group.id), layout, depth),
      ...drawGroups(group.id, depth + 1),
    ]);
  const taken = new Set<string | undefined>(layout.boxes.keys());
  // A node may be named like another's part, and must not be replaced by it.
  const apart = (owner: string, drafts: Draft[]): Draft[] =>
    drafts.map((draft) => (draft.id === owner ? draft : { ...draft, id: freeId(draft.id ?? '', taken) }));
  const shapes = [
    ...drawGroups(undefined, 0),
    ...graph.nodes.flatMap(({ id, figure }) => apart(id, figure.draw(id, boxOf(id)))),
  ];
  const byId = new Map(shapes.map((shape) => [shape.id, shape]));
  const arrows = graph.edges.flatMap((edge) => {
    const route = layout.routes.get(edge);
    const id = freeId(`${edge.from}_to_${edge.to}`.replace(/[^\p{L}\p{N}_-]/gu, '_'), taken);
    return route && !edge.isHidden ? apart(id, drawEdge(edge, route, id, byId)) : [];
  });
  return [...shapes, ...arrows];
}
