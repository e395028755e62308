import type { CallContext } from '@scratchwork/service-kit';
import type { Conversion } from '../mermaid/convert.ts';
import type { WorkerPool } from './pool.ts';

/** Converts Mermaid source. The pool itself keeps large layouts apart from small ones. */
export function convertMermaid(
  { heavy }: { quick: WorkerPool; heavy: WorkerPool },
  context: CallContext,
  source: string,
): Promise<Conversion> {
  return heavy.run(context, 'fromMermaid', source);
}
