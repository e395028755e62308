import mermaid, { MermaidError } from 'mermaid';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

// A diagram's size is no matter of syntax.
mermaid.initialize({ maxEdges: Number.MAX_SAFE_INTEGER, maxTextSize: Number.MAX_SAFE_INTEGER });

export async function check(text: string): Promise<Report> {
  try {
    await mermaid.parse(text);
    return { errors: [] };
  } catch (error) {
    if (!(error instanceof MermaidError)) throw error;
    const { code, line, column, shortMessage } = error;
    const offset = new Positions(text).offsetAt(line, column);
    if (code === 'UNSUPPORTED_DIAGRAM') {
      const message = 'Expected a kind of diagram, such as flowchart or sequenceDiagram';
      return { errors: [{ message, offset }] };
    }
    if (code === 'SYNTAX' || code === 'SEMANTIC') return { errors: [{ message: shortMessage, offset }] };
    return { errors: [], warnings: [{ code: 'VALIDATION_SKIPPED', message: shortMessage, offset }] };
  }
}
