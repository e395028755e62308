import { badArgument } from '@scratchwork/contracts';
import {
  boundsOf,
  type Draft,
  freeId,
  grow,
  resolveScene,
  type SceneElement,
  widenTo4x3,
  wordsInPicture,
  wordsOf,
} from '@scratchwork/scene';
import type { Prepared } from 'mermaid';
import { serialise } from '../checkpoints/data.ts';
import { measureText } from '../drawing/fonts.ts';
import { shortList } from '../warnings.ts';
import { c4BetaGraph, c4Graph } from './c4.ts';
import { classGraph } from './class.ts';
import { drawGraph } from './draw-graph.ts';
import type { Drawn } from './drawn.ts';
import { erGraph } from './er.ts';
import { flowchartGraph } from './flowchart.ts';
import type { Graph } from './graph.ts';
import { mindmapGraph } from './mindmap.ts';
import { parse, unfenced } from './parse.ts';
import { drawSequence } from './sequence.ts';
import { stateGraph } from './state.ts';
import { ownTitle, titleFrom } from './titles.ts';
import { undrawnTexts } from './undrawn.ts';
import { blockOf } from './words.ts';

const TITLE_FONT = 28;
/** Mermaid's layout of lanes takes seconds for this many, and minutes for 1,000. */
const MAX_SWIMLANE_EDGES = 150;

/** By Mermaid's name for the kind. Sequence diagrams are no graphs, and have their own layout. */
const GRAPHS = new Map<string, (model: never) => Graph>([
  ['flowchart-v2', flowchartGraph],
  ['flowchart-elk', flowchartGraph],
  ['stateDiagram', stateGraph],
  ['classDiagram', classGraph],
  ['er', erGraph],
  ['mindmap', mindmapGraph],
  ['c4', c4Graph],
  ['c4beta', c4BetaGraph],
]);

/** Undefined for a diagram that has no form as shapes, which includes one that holds other diagrams. */
async function drawShapes({ diagramType, parse: parsed, warnings }: Prepared): Promise<Drawn | undefined> {
  if (parsed.embeds?.length) return undefined;
  const messages = warnings.map(({ message }) => message);
  if (diagramType === 'sequence') return { drafts: drawSequence(parsed.model as never), warnings: messages };
  const isCrowded = diagramType === 'swimlane' && (parsed.edgeCount ?? 0) > MAX_SWIMLANE_EDGES;
  if (isCrowded)
    messages.push(`With more than ${MAX_SWIMLANE_EDGES} edges, lanes are drawn as a flowchart's groups.`);
  const graph = (isCrowded ? flowchartGraph : GRAPHS.get(diagramType))?.(parsed.model as never);
  if (!graph) return undefined;
  const direction = graph.direction.replace('TB', 'TD');
  return { drafts: await drawGraph(graph), direction, warnings: [...messages, ...(graph.warnings ?? [])] };
}

function titleOver(elements: SceneElement[], title: string): Draft {
  const [bounds, { width, height }] = [boundsOf(elements), blockOf(title, TITLE_FONT)];
  const id = freeId('title', new Set(elements.map((element) => element.id)));
  return {
    type: 'text',
    id,
    x: bounds.x + (bounds.width - width) / 2,
    y: bounds.y - height - 24,
    text: title,
    fontSize: TITLE_FONT,
  };
}

export interface Conversion {
  /** A checkpoint's JSON. */
  data: string;
  warnings: string[];
  /** The diagram's own title, or else one that says what it shows. */
  title?: string;
  direction?: string | undefined;
}

export async function fromMermaid(given: string): Promise<Conversion> {
  const source = unfenced(given);
  const prepared = await parse(source);
  const shapes = await drawShapes(prepared);
  const { drafts, files, warnings } =
    shapes ?? (await (await import('./picture.ts')).drawPicture(source, prepared));
  if (drafts.length === 0) throw badArgument(['mermaid'], 'the diagram has nothing in it.');
  const body = resolveScene([], drafts, measureText).elements;
  const title = ownTitle(source, prepared);
  // A picture has its title in it.
  const elements =
    title && shapes ? resolveScene(body, [titleOver(body, title)], measureText).elements : body;
  const camera = { type: 'cameraUpdate', ...widenTo4x3(grow(boundsOf(elements), 40)) } as const;
  const words = elements
    .flatMap((element) => [wordsOf(element), wordsInPicture(element), element.link])
    .join('\n');
  return {
    data: serialise({ elements: [...elements, camera], files }, 'mermaid'),
    warnings: shortList([...warnings, ...undrawnTexts(source, prepared, words)]),
    direction: shapes?.direction,
    title: title.replace(/\s+/g, ' ') || titleFrom(body, prepared.diagramType) || undefined,
  };
}
