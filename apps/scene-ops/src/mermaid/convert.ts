import { badArgument, type ToolError } from '@scratchwork/contracts';
import {
  boundsOf,
  type Draft,
  freeId,
  grow,
  resolveScene,
  type SceneElement,
  widenTo4x3,
} from '@scratchwork/scene';
import type { MermaidError, Prepared } from 'mermaid';
import { serialise } from '../checkpoints/data.ts';
import { measureText } from '../drawing/fonts.ts';
import { classGraph } from './class.ts';
import { drawGraph } from './draw-graph.ts';
import { erGraph } from './er.ts';
import { flowchartGraph } from './flowchart.ts';
import type { Graph } from './graph.ts';
import { drawSequence } from './sequence.ts';
import { stateGraph } from './state.ts';
import { blockOf, plain } from './words.ts';

const MAX_EDGES = 1000;
const TITLE_FONT = 28;
const SUPPORTED =
  'Use flowchart, sequenceDiagram, stateDiagram-v2, classDiagram or erDiagram, or draw it with create_view.';

/** By the start of Mermaid's name for the kind. Sequence diagrams are no graphs, and have their own layout. */
const GRAPHS: [string, (model: never) => Graph][] = [
  ['flowchart', flowchartGraph],
  ['state', stateGraph],
  ['class', classGraph],
  ['er', erGraph],
];

/** Takes the diagram out of a Markdown fence. The fence's line stays, empty, so that line numbers hold. */
function unfenced(source: string): string {
  // Pasted text brings no-break and trailing spaces, which Mermaid would read as part of a name.
  const lines = source
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00A0', ' ')
    .split(/\r\n?|\n/);
  const text = lines.map((line) => line.trimEnd()).join('\n');
  return text.replace(/^(\s*)(```+|~~~+) ?(?:mermaid)?[ \t]*(\n.*\n)[ \t]*\2\s*$/s, '$1$3');
}

/** Mermaid's own message quotes the source, so it goes in the hint, which is not logged. */
function refusalOf({ code, line, column, message, shortMessage }: MermaidError): ToolError {
  if (code === 'UNSUPPORTED_DIAGRAM') {
    return badArgument(['mermaid'], 'line 1 names no kind of diagram that Mermaid knows.', {
      hint: SUPPORTED,
    });
  }
  if (code === 'LIMIT') {
    return badArgument(['mermaid'], `too large at line ${line}; a diagram may have ${MAX_EDGES} edges.`, {
      code: 'CAPACITY_LIMIT_REACHED',
      hint: shortMessage,
    });
  }
  return badArgument(['mermaid'], `syntax error at line ${line}, column ${column}.`, {
    hint: message.slice(0, 600),
  });
}

async function parse(source: string): Promise<Prepared> {
  const { default: mermaid, MermaidError } = await import('mermaid');
  mermaid.initialize({ maxEdges: MAX_EDGES, maxTextSize: Number.MAX_SAFE_INTEGER });
  try {
    const kind = mermaid.detectType(source);
    if (kind === 'sequence' || GRAPHS.some(([name]) => kind.startsWith(name)))
      return await mermaid.prepare(source);
    throw badArgument(['mermaid'], `${kind} diagrams cannot be converted.`, { hint: SUPPORTED });
  } catch (error) {
    throw error instanceof MermaidError && error.code !== 'INTERNAL' ? refusalOf(error) : error;
  }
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
}

export async function fromMermaid(source: string): Promise<Conversion> {
  const { diagramType, parse: parsed, warnings } = await parse(unfenced(source));
  const graph = GRAPHS.find(([name]) => diagramType.startsWith(name))?.[1](parsed.model as never);
  const drafts = graph ? await drawGraph(graph) : drawSequence(parsed.model as never);
  if (drafts.length === 0) throw badArgument(['mermaid'], 'the diagram has nothing in it.');
  const body = resolveScene([], drafts, measureText).elements;
  const title = plain((parsed.model as { title?: string }).title);
  const elements = title ? resolveScene(body, [titleOver(body, title)], measureText).elements : body;
  const camera = { type: 'cameraUpdate', ...widenTo4x3(grow(boundsOf(elements), 40)) } as const;
  return {
    data: serialise({ elements: [...elements, camera] }, 'mermaid'),
    warnings: [...warnings.map(({ message }) => message), ...(graph?.warnings ?? [])],
    title: title || undefined,
  };
}
