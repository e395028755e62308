import type { er } from '@mermaid-js/diagram-er';
import { withGenerics } from './class.ts';
import { compartments, painter } from './figures.ts';
import type { Graph, ModelOf } from './graph.ts';
import { plain } from './words.ts';

type Model = ModelOf<typeof er>;
type Cardinality = Model['relationships'][number]['from']['cardinality'];

/** Excalidraw's crow's feet have no ring for "zero", so the count is written beside them. */
const ENDS: Record<Cardinality, [head: string, count?: string]> = {
  onlyOne: ['crowfoot_one', '1'],
  zeroOrOne: ['crowfoot_one', '0..1'],
  oneOrMore: ['crowfoot_one_or_many', '1..*'],
  zeroOrMore: ['crowfoot_many', '0..*'],
  mdParent: ['diamond'],
};

export function erGraph(model: Model): Graph {
  const paint = painter(model.classes.map(({ name, styles }) => ({ id: name, styles })));
  const parents = new Map(
    model.subgraphs.flatMap(({ name, members }) => members.map((one) => [one, name] as const)),
  );
  const rowOf = ({ type, name, keys, comment }: Model['entities'][number]['attributes'][number]): string[] =>
    [withGenerics(type), name, keys.join(', '), comment].map((cell) => plain(cell).replaceAll('\n', ' '));
  return {
    direction: model.direction,
    nodes: model.entities.map((entity) => ({
      id: entity.name,
      parent: parents.get(entity.name),
      figure: compartments(plain(entity.alias || entity.name), [entity.attributes.map(rowOf)], paint(entity)),
    })),
    groups: model.subgraphs.map((group) => ({
      id: group.name,
      parent: parents.get(group.name),
      title: plain(group.title),
      direction: group.direction,
      paint: paint(group),
    })),
    edges: model.relationships.map(({ from, to, label, labelMarkdown, identifying }) => ({
      from: from.name,
      to: to.name,
      label: plain(label, labelMarkdown),
      endTexts: [ENDS[from.cardinality][1], ENDS[to.cardinality][1]],
      look: {
        startArrowhead: ENDS[from.cardinality][0],
        endArrowhead: ENDS[to.cardinality][0],
        strokeStyle: identifying ? 'solid' : 'dashed',
      },
    })),
  };
}
