import type { classDiagram } from '@mermaid-js/diagram-class';
import { compartments, labelled, note, painter, UNPAINTED } from './figures.ts';
import type { Graph, GraphEdge, ModelOf } from './graph.ts';
import { NOTE_LINK } from './state.ts';
import { plain } from './words.ts';

type Model = ModelOf<typeof classDiagram>;
type Class = Model['classes'][number];
type Relation = Model['relations'][number];

const HEADS: Record<Relation['start']['type'], string | null> = {
  none: null,
  extension: 'triangle_outline',
  composition: 'diamond',
  aggregation: 'diamond_outline',
  dependency: 'arrow',
  lollipop: 'circle_outline',
};

/** Mermaid writes `List<int>` as `List~int~`. A tilde opens when a name follows it. */
export function withGenerics(text: string): string {
  return text.split('~').length > 2 ? text.replace(/(?<=\w)~(?=[\w?])/g, '<').replaceAll('~', '>') : text;
}

function memberRow({
  kind,
  visibility,
  name,
  parameters,
  returnType,
  classifier,
}: Class['methods'][number]): string[] {
  const signature = kind === 'method' ? `${name}(${parameters})${returnType && `: ${returnType}`}` : name;
  const modifier = classifier === '$' ? ' {static}' : classifier === '*' ? ' {abstract}' : '';
  return [`${visibility && `${visibility} `}${withGenerics(plain(signature))}${modifier}`];
}

function titleOf({ annotations, label, markdown, type }: Class): string {
  const name = plain(label, markdown) + (type && `<${withGenerics(type)}>`);
  return [...annotations.map((annotation) => `«${annotation}»`), name].join('\n');
}

function edgeOf({ start, end, line, label }: Relation): GraphEdge {
  return {
    from: start.id,
    to: end.id,
    label: plain(label),
    endTexts: [plain(start.multiplicity), plain(end.multiplicity)],
    look: {
      startArrowhead: HEADS[start.type],
      endArrowhead: HEADS[end.type],
      strokeStyle: line === 'dotted' ? 'dashed' : 'solid',
    },
  };
}

export function classGraph(model: Model): Graph {
  const paint = painter(model.styleClasses);
  return {
    direction: model.direction,
    nodes: [
      ...model.classes.map((one) => ({
        id: one.id,
        parent: one.parent,
        figure: compartments(
          titleOf(one),
          [one.attributes.map(memberRow), one.methods.map(memberRow)],
          paint(one),
        ),
      })),
      ...model.interfaces.map(({ id, label }) => ({
        id,
        figure: labelled(plain(label), {
          type: 'rectangle',
          strokeColor: 'transparent',
          width: 0,
          height: 0,
        }),
      })),
      ...model.notes.map(({ id, parent, text, markdown }) => ({
        id,
        parent,
        figure: note(plain(text, markdown)),
      })),
    ],
    groups: model.namespaces.map(({ id, parent, label }) => ({
      id,
      parent,
      title: plain(label),
      paint: UNPAINTED,
    })),
    edges: [
      ...model.relations.map(edgeOf),
      ...model.notes.flatMap((one) => (one.class ? [{ from: one.id, to: one.class, look: NOTE_LINK }] : [])),
    ],
  };
}
