import { AsyncLocalStorage } from 'node:async_hooks';
import { ERROR_CODES, type Operation, type Settings, ToolError } from '@scratchwork/contracts';
import type { Exporter, OpenSpan, SpanRequest } from './otlp.ts';
import type { CallRequest, ReplyLine, SpanTimes } from './wire.ts';

/** It runs users' code, so it calls no service and holds no collector's key. Its callers send its spans. */
const ISOLATED_SERVICE = 'kernel-runner';

let exporter: Exporter | undefined;
const running = new AsyncLocalStorage<OpenSpan>();

/** Background work keeps the async context of the call that began it, and is no part of that call once it ends. */
function currentSpan(): OpenSpan | undefined {
  const span = running.getStore();
  return span?.isOpen ? span : undefined;
}

export function currentTraceId(): string | undefined {
  return currentSpan()?.traceId;
}

/** Loads OpenTelemetry only if a collector is named. Resolves to the function that sends the last spans. */
export async function startTracing(
  service: string,
  { otlp_endpoint }: Settings,
): Promise<() => Promise<void>> {
  if (service === ISOLATED_SERVICE) return async () => {};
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

/**
 * Runs a service's side of a call, as `traced` does. If the caller sends the span instead, log lines still get its
 * trace id.
 */
export function tracedAnswer<Result>(
  { name }: Operation,
  { caller: { traceparent }, wantsSpan }: CallRequest,
  work: (traceparent: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (!wantsSpan || !traceparent) return traced({ name, kind: 'server', parent: traceparent }, work);
  const span = {
    traceparent,
    traceId: wantsSpan.traceId,
    isOpen: true,
    fail() {},
    end() {
      this.isOpen = false;
    },
  };
  return within(span, work);
}

/** Returns a function that gives the times from now until it is called, if the caller wants them. */
export function timeSpan({ wantsSpan }: CallRequest): () => SpanTimes | undefined {
  if (!wantsSpan) return () => undefined;
  const [start, mark] = [Date.now(), performance.now()];
  return () => ({ start, end: start + (performance.now() - mark) });
}

/** Whether this process must ask for the service's span, and pass it to `relaySpan`. */
export function wantsSpanOf({ service }: Operation): CallRequest['wantsSpan'] {
  const traceId = currentTraceId();
  return service === ISOLATED_SERVICE && traceId !== undefined ? { traceId } : undefined;
}

/** Sends the span in a reply's last line, as a child of `parent`. */
export function relaySpan(
  { service, name }: Operation,
  parent: string | undefined,
  last: ReplyLine | undefined,
): void {
  if (!exporter || !parent || !last || !('span' in last) || !last.span) return;
  const { start, end } = last.span;
  if (![start, end].every(Number.isFinite)) return;
  const errorCode = 'error' in last ? ERROR_CODES.find((code) => code === last.error.code) : undefined;
  exporter.relaySpan({ service, name, parent, errorCode, start, end });
}

/** Marks the running span as failed, for work that answers with its failure and does not throw it. */
export function failSpan(error: ToolError): void {
  currentSpan()?.fail(error.code);
}
