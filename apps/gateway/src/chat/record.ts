import {
  type Caller,
  type SceneChatResponseEvent as ChatEvent,
  catalogue,
  countOps,
  type ErrorBody,
  type JsonObject,
  logAiAction,
  type RequestOf,
} from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import type { GatewayContext } from '../context.ts';

type Action = RequestOf<typeof logAiAction>['action'];
type Place = { workspaceId: string; sceneId: string };

const AUDIT_WAIT_MS = 2000;
const AUDIT_TIMEOUT_MS = 10_000;
const TOOL_NAMES = new Set(catalogue.map(({ name }) => name));

/** One chat's log lines, activity entries and metrics. None of them holds a prompt or a scene's content. */
export class ChatRecord {
  readonly #context: GatewayContext;
  readonly #caller: Caller & { signal?: AbortSignal };
  readonly #place: Place;
  readonly #startedAt = performance.now();
  #model = '';
  #toolStartedAt = 0;
  #failure: string | undefined;
  #isOver = false;
  #audit: Promise<unknown> = Promise.resolve();

  constructor(context: GatewayContext, caller: Caller & { signal?: AbortSignal }, place: Place) {
    this.#context = context;
    this.#caller = caller;
    this.#place = place;
  }

  start(facts: { model: string; mode: string; allowMutations: boolean }): void {
    this.#model = facts.model;
    this.#note('chat.started', 'AI_SCENE_CHAT_STARTED', facts);
  }

  see(event: ChatEvent): void {
    // A client's leaving breaks the service's stream too, which is no failure of ours.
    if (this.#caller.signal?.aborted) this.cancel();
    if (this.#isOver) return;
    if (event.type === 'tool_start') this.#toolStartedAt = performance.now();
    if (event.type === 'error') this.#failure = event.code;
    if (event.type === 'done')
      this.#end(this.#failure ? 'failed' : 'completed', { code: this.#failure, ...event.usage });
    if (event.type === 'tool_result') {
      this.#note('chat.tool', 'AI_TOOL_RESULT', {
        // The model chooses the tool's name, so an unknown one could hold any text and is not recorded.
        toolName: TOOL_NAMES.has(event.toolName) ? event.toolName : 'unknown',
        outcome: (event.output as { error?: ErrorBody }).error?.code ?? 'ok',
        durationMs: Math.round(performance.now() - this.#toolStartedAt),
      });
    }
    if (event.type === 'scene_patch') {
      const opCounts = countOps(event.patch);
      this.#note('chat.patch', 'AI_SCENE_PATCH_EMITTED', { sceneVersion: event.sceneVersion, opCounts });
    }
  }

  cancel(): void {
    if (!this.#isOver) this.#end('cancelled', { code: 'CANCELLED' });
  }

  /** Resolves once the entries so far are stored, or have taken too long. */
  async written(): Promise<void> {
    await untilAborted(this.#audit, AbortSignal.timeout(AUDIT_WAIT_MS)).catch(() => {});
  }

  #end(outcome: 'completed' | 'failed' | 'cancelled', facts: JsonObject): void {
    this.#isOver = true;
    const latencyMs = Math.round(performance.now() - this.#startedAt);
    this.#context.pipeline.counters?.countChat(outcome, latencyMs / 1000);
    const action = outcome === 'completed' ? 'AI_SCENE_CHAT_COMPLETED' : 'AI_SCENE_CHAT_FAILED';
    this.#note('chat.ended', action, { model: this.#model, outcome, latencyMs, ...facts });
  }

  #note(event: string, action: Action, facts: JsonObject): void {
    const { requestId, principal: userId } = this.#caller;
    this.#context.log.info({ requestId, userId, ...this.#place, ...facts }, event);
    const metadata = { requestId, ...facts };
    this.#audit = this.#audit.then(() => this.#logAIAction(action, metadata));
  }

  /** Writes an entry in the activity log. The write outlives the request, and its failure never fails the chat. */
  async #logAIAction(action: Action, metadata: JsonObject): Promise<void> {
    const { services, log } = this.#context;
    const options = { ...this.#caller, signal: AbortSignal.timeout(AUDIT_TIMEOUT_MS) };
    await services
      .call(logAiAction, { ...this.#place, action, metadata }, options)
      .catch(({ code }: ErrorBody) =>
        log.warn({ requestId: options.requestId, action, code }, 'chat.audit_failed'),
      );
  }
}
