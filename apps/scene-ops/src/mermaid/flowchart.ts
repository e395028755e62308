import type { flowchart } from '@mermaid-js/diagram-flowchart';
import { quote } from '@scratchwork/contracts';
import type { Draft } from '@scratchwork/scene';
import { cylinder } from './cylinder.ts';
import {
  FILLS,
  type Figure,
  labelled,
  nearestShapeWarning,
  type Paint,
  painter,
  paintOf,
  ROUNDED,
} from './figures.ts';
import type { Graph, GraphEdge, ModelOf } from './graph.ts';
import { plain } from './words.ts';

type Model = ModelOf<typeof flowchart>;
type Vertex = Model['vertices'][number];

const BOX: Draft = { type: 'rectangle', backgroundColor: FILLS.blue };
const looks = (names: string, look: Draft): [string, Draft][] => names.split(' ').map((name) => [name, look]);

const EXACT_LOOKS = new Map([
  ...looks('square squareRect rect rectangle proc process', BOX),
  ...looks('round rounded roundedRect event', { ...BOX, ...ROUNDED }),
  ...looks('stadium pill terminal', { ...BOX, ...ROUNDED, backgroundColor: FILLS.green }),
  ...looks('circle circ ellipse', { type: 'ellipse', backgroundColor: FILLS.green, width: 72, height: 72 }),
  ...looks('diamond diam decision question', { type: 'diamond', backgroundColor: FILLS.yellow }),
  ...looks('text', { type: 'rectangle', strokeColor: 'transparent' }),
]);

/** Excalidraw binds labels and arrows to three shapes only, so colour and stroke tell the others apart. */
const NEAREST_LOOKS = new Map([
  ...looks('doublecircle dbl-circ', {
    type: 'ellipse',
    backgroundColor: FILLS.green,
    strokeWidth: 4,
    width: 72,
    height: 72,
  }),
  ...looks('subroutine subproc fr-rect', { ...BOX, strokeWidth: 4 }),
]);
const OTHER_LOOK: Draft = { ...BOX, backgroundColor: FILLS.orange };

const STANDING_CYLINDERS = new Set([
  'cylinder',
  'cyl',
  'database',
  'db',
  'lin-cyl',
  'lined-cylinder',
  'disk',
]);
const LYING_CYLINDERS = new Set(['h-cyl', 'horizontal-cylinder', 'das']);
const isCylinder = (shape: string): boolean => STANDING_CYLINDERS.has(shape) || LYING_CYLINDERS.has(shape);

const HEADS = new Map([
  ['point', 'arrow'],
  ['circle', 'circle_outline'],
  ['cross', 'bar'],
]);

function edgeOf(edge: Model['edges'][number], defaultStyle: string[] = []): GraphEdge {
  const head = HEADS.get(edge.type.split('_').at(-1) ?? '') ?? null;
  const { backgroundColor, ...stroke } = paintOf([...defaultStyle, ...(edge.style ?? [])]).shape;
  return {
    from: edge.start,
    to: edge.end,
    label: plain(edge.text, edge.labelType === 'markdown'),
    isHidden: edge.stroke === 'invisible',
    look: {
      startArrowhead: edge.type.startsWith('double') ? head : null,
      endArrowhead: head,
      strokeStyle: edge.stroke === 'dotted' ? 'dashed' : 'solid',
      strokeWidth: edge.stroke === 'thick' ? 4 : 2,
      ...stroke,
    },
  };
}

function figureOf(vertex: Vertex, paint: Paint, isSideways: boolean): Figure {
  const { type: shape = 'square', link } = vertex;
  const text = plain(vertex.text, vertex.labelType === 'markdown');
  if (isCylinder(shape)) {
    const isLying = LYING_CYLINDERS.has(shape);
    return cylinder(text, { ...BOX, backgroundColor: FILLS.violet, link }, paint, { isLying });
  }
  const look = EXACT_LOOKS.get(shape) ?? NEAREST_LOOKS.get(shape) ?? OTHER_LOOK;
  const figure = labelled(text, { ...look, link }, paint);
  // An arrowhead that comes in level would lie along a flat diamond's side.
  const least = isSideways && look.type === 'diamond' ? Math.round(figure.width * 0.75) : 0;
  return { ...figure, height: Math.max(figure.height, least) };
}

function warningsOf({ type, icon, img }: Vertex): string[] {
  return [
    ...(type && !EXACT_LOOKS.has(type) && !isCylinder(type) ? [nearestShapeWarning(type)] : []),
    ...(icon ? [`The icon ${quote(icon)} is not drawn.`] : []),
    ...(img ? [`The image ${quote(img)} is not drawn.`] : []),
  ];
}

export function flowchartGraph(model: Model): Graph {
  const paint = painter(model.classes);
  const paintGroup = painter(model.classes.filter(({ id }) => id !== 'default'));
  const parents = new Map(
    model.subgraphs.flatMap(({ id, nodes }) => nodes.map((node) => [node, id] as const)),
  );
  const isSideways = model.direction === 'LR' || model.direction === 'RL';
  const groupIds = new Set(model.subgraphs.map(({ id }) => id));
  const vertices = model.vertices.filter(({ id }) => !groupIds.has(id));
  return {
    direction: model.direction,
    nodes: vertices.map((vertex) => ({
      id: vertex.id,
      parent: parents.get(vertex.id),
      figure: figureOf(vertex, paint(vertex), isSideways),
    })),
    groups: model.subgraphs.map(({ id, title, labelType, dir, classes }) => ({
      id,
      parent: parents.get(id),
      title: plain(title, labelType === 'markdown'),
      direction: dir,
      // A `style` line that names a subgraph makes a vertex of it.
      paint: paintGroup({ classes, styles: model.vertices.find((vertex) => vertex.id === id)?.styles }),
    })),
    edges: model.edges.map((edge) => edgeOf(edge, model.defaultStyle)),
    warnings: vertices.flatMap(warningsOf),
  };
}
