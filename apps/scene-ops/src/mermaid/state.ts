import type { state } from '@mermaid-js/diagram-state';
import {
  bullseye,
  compartments,
  FILLS,
  type Figure,
  labelled,
  mark,
  note,
  type Paint,
  painter,
  ROUNDED,
} from './figures.ts';
import type { Graph, GraphEdge, ModelOf } from './graph.ts';
import { plain } from './words.ts';

type Model = ModelOf<typeof state>;
type State = Model['states'][number];

export const NOTE_LINK: GraphEdge['look'] = { endArrowhead: null, strokeStyle: 'dotted', strokeWidth: 1 };

function linesOf({ id, descriptions, markdown }: State): string[] {
  return descriptions.length > 0 ? descriptions.map((text, at) => plain(text, markdown?.includes(at))) : [id];
}

function figureOf(node: State, paint: Paint, isSideways: boolean): Figure {
  const solid = { backgroundColor: FILLS.ink, roughness: 0 };
  switch (node.kind) {
    case 'start':
      return mark({ type: 'ellipse', ...solid }, 24);
    case 'end':
      return bullseye();
    case 'choice':
      return mark({ type: 'diamond', backgroundColor: FILLS.yellow }, 48);
    case 'fork':
    case 'join':
      return mark({ type: 'rectangle', ...solid }, isSideways ? 10 : 110, isSideways ? 110 : 10);
    default: {
      const [title = '', ...rest] = linesOf(node);
      if (rest.length > 0) return compartments(title, [rest.map((line) => [line])], paint);
      return labelled(title, { type: 'rectangle', backgroundColor: FILLS.blue, ...ROUNDED }, paint);
    }
  }
}

export function stateGraph(model: Model): Graph {
  const paint = painter(model.classes);
  const isSideways = model.direction === 'LR' || model.direction === 'RL';
  const parents = new Map(model.states.map(({ id, parent }) => [id, parent]));
  const notes = model.notes.map((one, at) => ({ ...one, id: `${one.target}_note${at}` }));
  const composites = model.states.filter(({ kind }) => kind === 'composite');
  return {
    direction: model.direction,
    nodes: [
      ...model.states
        .filter(({ kind }) => kind !== 'composite')
        .map((node) => ({
          id: node.id,
          parent: node.parent,
          figure: figureOf(node, paint(node), isSideways),
          joinsEdges: node.kind === 'end',
        })),
      ...notes.map(({ id, target, text }) => ({
        id,
        parent: parents.get(target),
        figure: note(plain(text)),
      })),
    ],
    groups: [
      ...composites.map((node) => ({
        id: node.id,
        parent: node.parent,
        title: linesOf(node).join('\n'),
        direction: node.dir,
        paint: paint(node),
      })),
      ...model.regions.map(({ id, parent, dir }) => ({
        id,
        parent,
        title: '',
        direction: dir,
        paint: { shape: { strokeStyle: 'dashed' } },
      })),
    ],
    edges: [
      ...model.transitions.map(({ from, to, label }) => ({ from, to, label: plain(label), look: {} })),
      ...notes.map(({ id, target }) => ({ from: target, to: id, look: NOTE_LINK })),
    ],
  };
}
