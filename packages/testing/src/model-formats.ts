/** One answer of the model. */
export interface ModelTurn {
  /** A string is streamed a word at a time, and a list piece by piece. */
  text?: string | Iterable<string> | AsyncIterable<string>;
  /** Made in parallel. An `input` that is a string is sent as it stands, so it may be broken JSON. */
  calls?: { name: string; input: unknown }[];
  /** Refuses the request with this HTTP status. */
  status?: number;
  /** The message of a refusal, or of an error inside the stream. */
  message?: string;
  /** Stops before the closing events: by ending the response, dropping the connection, or sending an error event. */
  cut?: 'end' | 'drop' | 'error';
  /** Accepts the request, and never sends so much as a header. */
  isMute?: boolean;
  /** The stream stays open after its text until this settles. */
  hold?: Promise<unknown>;
}

export interface ModelFormat {
  path: string;
  events(turn: ModelTurn, callId: () => string): AsyncGenerator<string>;
  error(message: string): object;
  errorEvent(message: string): string;
}

const TURN_USAGE = { inputTokens: 11, outputTokens: 7 };

const data = (value: object): string => `data: ${JSON.stringify(value)}\n\n`;
const named = (type: string, fields: object = {}): string => `event: ${type}\n${data({ type, ...fields })}`;

function piecesOf({ text = [] }: ModelTurn): Iterable<string> | AsyncIterable<string> {
  return typeof text === 'string' ? text.split(/(?= )/) : text;
}

/** Cut with no regard for the JSON's tokens, as real models do. */
function fragmentsOf(input: unknown): string[] {
  const json = typeof input === 'string' ? input : JSON.stringify(input);
  return json.match(new RegExp(`.{1,${Math.max(7, Math.ceil(json.length / 20))}}`, 'gsu')) ?? [];
}

const anthropic: ModelFormat = {
  path: '/v1/messages',
  error: (message) => ({ type: 'error', error: { type: 'overloaded_error', message } }),
  errorEvent: (message) => named('error', anthropic.error(message)),
  async *events(turn, callId) {
    const usage = { input_tokens: TURN_USAGE.inputTokens, output_tokens: 1 };
    const message = {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    };
    yield named('message_start', { message });
    yield named('ping');
    let index = 0;
    if (turn.text) {
      yield named('content_block_start', { index, content_block: { type: 'text', text: '' } });
      for await (const text of piecesOf(turn)) {
        yield named('content_block_delta', { index, delta: { type: 'text_delta', text } });
      }
      yield named('content_block_stop', { index: index++ });
    }
    await turn.hold;
    for (const { name, input } of turn.calls ?? []) {
      yield named('content_block_start', {
        index,
        content_block: { type: 'tool_use', id: callId(), name, input: {} },
      });
      for (const partial_json of ['', ...fragmentsOf(input)]) {
        yield named('content_block_delta', { index, delta: { type: 'input_json_delta', partial_json } });
      }
      yield named('content_block_stop', { index: index++ });
    }
    if (turn.cut) return;
    const delta = { stop_reason: turn.calls ? 'tool_use' : 'end_turn', stop_sequence: null };
    yield named('message_delta', { delta, usage: { output_tokens: TURN_USAGE.outputTokens } });
    yield named('message_stop');
  },
};

const openAi: ModelFormat = {
  path: '/v1/chat/completions',
  error: (message) => ({ error: { message, type: 'server_error', param: null, code: null } }),
  errorEvent: (message) => data(openAi.error(message)),
  async *events(turn, callId) {
    const head = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'scripted' };
    const chunk = (delta: object, finish_reason: string | null = null): string =>
      data({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    yield chunk({ role: 'assistant', content: '' });
    for await (const content of piecesOf(turn)) yield chunk({ content });
    await turn.hold;
    const calls = turn.calls ?? [];
    for (const [index, { name }] of calls.entries()) {
      yield chunk({
        tool_calls: [{ index, id: callId(), type: 'function', function: { name, arguments: '' } }],
      });
    }
    // Parallel calls' arguments may be interleaved, told apart only by their index.
    const pending = calls.map(({ input }) => fragmentsOf(input));
    while (pending.some(({ length }) => length > 0)) {
      for (const [index, fragments] of pending.entries()) {
        if (fragments.length > 0)
          yield chunk({ tool_calls: [{ index, function: { arguments: fragments.shift() } }] });
      }
    }
    if (turn.cut) return;
    yield chunk({}, turn.calls ? 'tool_calls' : 'stop');
    const usage = { prompt_tokens: TURN_USAGE.inputTokens, completion_tokens: TURN_USAGE.outputTokens };
    yield data({ ...head, choices: [], usage });
    yield 'data: [DONE]\n\n';
  },
};

/** OpenAI's Responses API. */
const responses: ModelFormat = {
  path: '/v1/responses',
  error: (message) => openAi.error(message),
  errorEvent: (message) => named('error', { sequence_number: 1, ...openAi.error(message) }),
  async *events(turn, callId) {
    yield named('response.created', { response: { id: 'resp_1', created_at: 1, model: 'scripted' } });
    let output_index = 0;
    if (turn.text) {
      const item = { type: 'message', id: 'msg_1' };
      yield named('response.output_item.added', { output_index, item });
      for await (const delta of piecesOf(turn))
        yield named('response.output_text.delta', { output_index, item_id: item.id, delta });
      yield named('response.output_item.done', { output_index: output_index++, item });
    }
    await turn.hold;
    for (const { name, input } of turn.calls ?? []) {
      const item = {
        type: 'function_call',
        id: `fc_${output_index}`,
        call_id: callId(),
        name,
        arguments: '',
      };
      const fragments = fragmentsOf(input);
      yield named('response.output_item.added', { output_index, item });
      for (const delta of fragments)
        yield named('response.function_call_arguments.delta', { output_index, item_id: item.id, delta });
      const whole = { ...item, arguments: fragments.join(''), status: 'completed' };
      yield named('response.output_item.done', { output_index: output_index++, item: whole });
    }
    if (turn.cut) return;
    const usage = { input_tokens: TURN_USAGE.inputTokens, output_tokens: TURN_USAGE.outputTokens };
    yield named('response.completed', { response: { usage } });
  },
};

export const FORMATS = { anthropic, openai: responses, 'openai-compatible': openAi };
