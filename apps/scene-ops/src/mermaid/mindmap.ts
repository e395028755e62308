import type { mindmap } from '@mermaid-js/diagram-mindmap';
import { quote } from '@scratchwork/contracts';
import { type Draft, freeId } from '@scratchwork/scene';
import { FILLS, labelled, MUTED, nearestShapeWarning, ROUNDED, UNPAINTED } from './figures.ts';
import type { Graph, ModelOf } from './graph.ts';
import { NODE_FONT, plain } from './words.ts';

type Model = ModelOf<typeof mindmap>;
type Topic = Model['nodes'][number];

const ROOT_FONT = 24;
const MAX_ID_LENGTH = 40;
const BRANCH_FILLS = [FILLS.blue, FILLS.green, FILLS.orange, FILLS.violet, FILLS.pink, FILLS.teal];
const LOOKS: Record<Topic['shape'], Draft> = {
  default: { type: 'rectangle', ...ROUNDED, strokeWidth: 1 },
  rect: { type: 'rectangle' },
  rounded: { type: 'rectangle', ...ROUNDED },
  circle: { type: 'ellipse' },
  cloud: { type: 'ellipse', strokeStyle: 'dashed' },
  bang: { type: 'ellipse', strokeWidth: 4 },
  hexagon: { type: 'rectangle', strokeWidth: 4 },
};
const INEXACT = new Set<string>(['cloud', 'bang', 'hexagon']);

/** A topic that is written with no id has its whole text for one, and that may be there twice. */
function idsOf({ nodes }: Model): string[] {
  const taken = new Set<string | undefined>();
  return nodes.map(({ id }) => {
    const words = plain(id).match(/[\p{L}\p{N}_-]+/gu) ?? ['topic'];
    return freeId(words.join('_').slice(0, MAX_ID_LENGTH).toWellFormed(), taken);
  });
}

export function mindmapGraph(model: Model): Graph {
  const ids = idsOf(model);
  const idAt = (at: number): string => ids[at] ?? '';
  return {
    direction: 'LR',
    isTree: true,
    nodes: model.nodes.map(({ label, markdown, shape, section }, at) => {
      const backgroundColor =
        section === undefined ? FILLS.yellow : BRANCH_FILLS[section % BRANCH_FILLS.length];
      const look = { ...LOOKS[shape], backgroundColor, width: 60, height: 44 };
      const figure = labelled(plain(label, markdown), look, UNPAINTED, at === 0 ? ROOT_FONT : NODE_FONT);
      return { id: idAt(at), figure };
    }),
    groups: [],
    edges: model.nodes.flatMap(({ parent }, at) =>
      parent === undefined
        ? []
        : [{ from: idAt(parent), to: idAt(at), look: { endArrowhead: null, strokeColor: MUTED } }],
    ),
    warnings: model.nodes.flatMap(({ shape, icon }) => [
      ...(INEXACT.has(shape) ? [nearestShapeWarning(shape)] : []),
      ...(icon ? [`The icon ${quote(icon.text)} is not drawn.`] : []),
    ]),
  };
}
