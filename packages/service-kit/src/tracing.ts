import { AsyncLocalStorage } from 'node:async_hooks';
import { type Settings, ToolError } from '@scratchwork/contracts';
import type { Exporter, OpenSpan, SpanRequest } from './otlp.ts';

let exporter: Exporter | undefined;
const running = new AsyncLocalStorage<OpenSpan>();

/** Background work keeps the async context of the call that began it, and is no part of that call once it ends. */
function currentSpan(): OpenSpan | undefined {
  const span = exporter && running.getStore();
  return span?.isOpen ? span : undefined;
}

export function currentTraceId(): string | undefined {
  return currentSpan()?.traceparent.slice(3, 35);
}

/** Loads OpenTelemetry only if a collector is named. Resolves to the function that sends the last spans. */
export async function startTracing(
  service: string,
  { otlp_endpoint }: Settings,
): Promise<() => Promise<void>> {
  const { env } = process;
  const isNamed = otlp_endpoint || env.OTEL_EXPORTER_OTLP_ENDPOINT || env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT;
  if (!isNamed || env.OTEL_SDK_DISABLED?.toLowerCase() === 'true' || env.OTEL_TRACES_EXPORTER === 'none')
    return async () => {};
  exporter = (await import('./otlp.ts')).openExporter(service, otlp_endpoint);
  return exporter.close;
}

async function within<Result>(
  span: OpenSpan,
  work: (traceparent: string) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await running.run(span, work, span.traceparent);
  } catch (error) {
    span.fail(ToolError.from(error).code);
    throw error;
  } finally {
    span.end();
  }
}

/** Runs `work` at once, in a span if tracing is on, and gives it the `traceparent` to pass on. */
export function traced<Result>(
  request: SpanRequest,
  work: (traceparent: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (!exporter) return work(request.parent);
  const parent = currentSpan()?.traceparent ?? request.parent;
  if (parent === undefined && !request.mayStartTrace) return work(undefined);
  return within(exporter.startSpan({ ...request, parent }), work);
}

/** Marks the running span as failed, for work that answers with its failure and does not throw it. */
export function failSpan(error: ToolError): void {
  currentSpan()?.fail(error.code);
}
