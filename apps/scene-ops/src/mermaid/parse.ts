import { badArgument, type ToolError } from '@scratchwork/contracts';
import type { Mermaid, MermaidError, Prepared, RenderResult } from 'mermaid';

const MAX_EDGES = 1000;

/** Takes the diagram out of a Markdown fence. The fence's line stays, empty, so that line numbers hold. */
export function unfenced(source: string): string {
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
      hint: 'Start with the kind, such as flowchart, sequenceDiagram or gantt, or draw it with create_view.',
    });
  }
  if (code === 'LIMIT') {
    const where = line ? ` at line ${line}` : '';
    return badArgument(['mermaid'], `too large${where}; a diagram may have ${MAX_EDGES} edges.`, {
      code: 'CAPACITY_LIMIT_REACHED',
      hint: shortMessage,
    });
  }
  const problem = line ? `syntax error at line ${line}, column ${column}.` : 'Mermaid cannot draw it.';
  return badArgument(['mermaid'], problem, { hint: message.slice(0, 600) });
}

async function withMermaid<Result>(use: (mermaid: Mermaid) => Promise<Result>): Promise<Result> {
  const { default: mermaid, MermaidError } = await import('mermaid');
  mermaid.initialize({
    maxEdges: MAX_EDGES,
    maxTextSize: Number.MAX_SAFE_INTEGER,
    // Text is measured from Mermaid's tables, also in a process that has a stand-in for the DOM.
    deterministic: true,
    // Only a browser resolves CSS variables. A rasteriser would draw them black.
    output: { cssVariables: false },
  });
  try {
    return await use(mermaid);
  } catch (error) {
    throw error instanceof MermaidError && error.code !== 'INTERNAL' ? refusalOf(error) : error;
  }
}

export function parse(source: string): Promise<Prepared> {
  return withMermaid((mermaid) => mermaid.prepare(source));
}

export function renderSvg(source: string): Promise<RenderResult> {
  return withMermaid((mermaid) => mermaid.render('diagram', source));
}
