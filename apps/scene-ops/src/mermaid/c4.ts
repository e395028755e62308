import type { c4 } from '@mermaid-js/diagram-c4';
import { quote } from '@scratchwork/contracts';
import { type Draft, freeId } from '@scratchwork/scene';
import { cylinder } from './cylinder.ts';
import { FILLS, type Figure, labelled, type Paint, paintOf, ROUNDED } from './figures.ts';
import type { Graph, GraphEdge, ModelOf } from './graph.ts';
import { plain, SMALL_FONT } from './words.ts';

/** `C4Context` and its like parse to the first, and `c4-beta` to the second. */
type Classic = Extract<ModelOf<typeof c4>, { boundaries: unknown }>;
type Beta = Exclude<ModelOf<typeof c4>, Classic>;

/** What both syntaxes say of a person, system, container or component. */
interface Item {
  name: string;
  /** In lower-case words, such as `external system db`. */
  kind: string;
  technology?: string;
  description?: string;
  link?: string;
  paint: Paint;
}

/** By a word in the kind. The first that fits is taken. */
const KIND_FILLS: [string, string][] = [
  ['external', FILLS.grey],
  ['person', FILLS.green],
  ['container', FILLS.teal],
  ['component', FILLS.violet],
];
const BOUNDARY: Paint['shape'] = { strokeStyle: 'dashed', backgroundColor: 'transparent' };

/** A Markdown string keeps its backticks in the model. */
function wordsOf(field: string | undefined): string {
  const markdown = /^`([^`]*)`$/.exec(field ?? '')?.[1];
  return plain(markdown ?? field, markdown !== undefined);
}

const bracketed = (...parts: (string | undefined)[]): string => {
  const words = parts.map(wordsOf).filter(Boolean).join(': ');
  return words && `[${words}]`;
};
const lines = (...parts: string[]): string => parts.filter(Boolean).join('\n');

function colours(fill?: string, stroke?: string, text?: string): Paint {
  return paintOf([`fill:${fill ?? ''}`, `stroke:${stroke ?? ''}`, `color:${text ?? ''}`]);
}

function figureOf({ name, kind, technology, description, link, paint }: Item): Figure {
  const text = lines(
    wordsOf(name),
    bracketed(kind.replace(/ (db|queue)$/, ''), technology),
    wordsOf(description),
  );
  const backgroundColor = KIND_FILLS.find(([word]) => kind.includes(word))?.[1] ?? FILLS.blue;
  const look: Draft = { type: 'rectangle', backgroundColor, link, width: 180 };
  if (/ (db|queue)$/.test(kind))
    return cylinder(text, look, paint, { isLying: kind.endsWith('queue'), fontSize: SMALL_FONT });
  return labelled(text, { ...look, ...(kind.includes('person') && ROUNDED) }, paint, SMALL_FONT);
}

function classicEdge(relation: Classic['relations'][number], step: string): GraphEdge {
  const { kind, from, to, label, techn, descr, lineColor } = relation;
  return {
    from,
    to,
    label: lines(`${step}${wordsOf(label)}`, bracketed(techn), wordsOf(descr)),
    look: {
      startArrowhead: kind === 'birel' || kind === 'rel_b' ? 'arrow' : null,
      endArrowhead: kind === 'rel_b' ? null : 'arrow',
      ...colours(undefined, lineColor).shape,
    },
  };
}

export function c4Graph(model: Classic): Graph {
  // A boundary may have the alias of an element, which a relation then means.
  const taken = new Set<string | undefined>(model.elements.map(({ alias }) => alias));
  const boundaryIds = model.boundaries.map(({ alias }) => freeId(alias, taken));
  return {
    direction: model.direction ?? 'TB',
    nodes: model.elements.map((element) => ({
      id: element.alias,
      parent: boundaryIds[element.parent],
      figure: figureOf({
        name: element.label,
        kind: element.kind.replaceAll('_', ' '),
        technology: element.techn,
        description: element.descr,
        link: element.link,
        paint: colours(element.bgColor, element.borderColor, element.fontColor),
      }),
    })),
    groups: model.boundaries.map((boundary, at) => {
      const { shape, textColour } = colours(boundary.bgColor, boundary.borderColor, boundary.fontColor);
      return {
        id: boundaryIds[at] ?? boundary.alias,
        parent: boundaryIds[boundary.parent],
        title: lines(wordsOf(boundary.label), bracketed(boundary.type), wordsOf(boundary.descr)),
        direction: boundary.direction,
        paint: { shape: { ...BOUNDARY, ...shape }, textColour },
      };
    }),
    edges: model.relations.map((relation, at) =>
      classicEdge(relation, model.c4Type === 'C4Dynamic' ? `${at + 1}. ` : ''),
    ),
    warnings: [...model.elements, ...model.boundaries, ...model.relations].flatMap(({ sprite }) =>
      sprite ? [`The sprite ${quote(sprite)} is not drawn.`] : [],
    ),
  };
}

function betaItem(element: Beta['elements'][number], styles: Beta['styles']): Item {
  const { name, kind, technology, description, tags, instances } = element;
  const entries = styles
    .filter(({ target }) => target === kind || tags.includes(target))
    .flatMap((style) => style.entries);
  const isStore = entries.some(({ key, value }) => key === 'shape' && value === 'cylinder');
  const words = kind.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return {
    name: instances ? `${name} ×${instances}` : name,
    kind: `${tags.includes('external') ? 'external ' : ''}${words}${isStore ? ' db' : ''}`,
    technology,
    description,
    paint: paintOf(entries.map(({ key, value }) => `${key}:${value}`)),
  };
}

export function c4BetaGraph({ direction, elements, relations, styles }: Beta): Graph {
  return {
    direction,
    nodes: elements
      .filter(({ boundary }) => !boundary)
      .map((one) => ({ id: one.id, parent: one.parent, figure: figureOf(betaItem(one, styles)) })),
    groups: elements
      .filter(({ boundary }) => boundary)
      .map((one) => {
        const { name, kind, technology, description, paint } = betaItem(one, styles);
        const title = lines(wordsOf(name), bracketed(kind, technology), wordsOf(description));
        return {
          id: one.id,
          parent: one.parent,
          title,
          paint: { ...paint, shape: { ...BOUNDARY, ...paint.shape } },
        };
      }),
    edges: relations.map(({ from, to, start, end, description, technology, step }) => ({
      from,
      to,
      label: lines(`${step === undefined ? '' : `${step}. `}${wordsOf(description)}`, bracketed(technology)),
      look: { startArrowhead: start === 'arrow' ? start : null, endArrowhead: end === 'arrow' ? end : null },
    })),
  };
}
