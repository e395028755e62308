import type { KernelMessage, ServerConnection } from '@jupyterlab/services';
import { type Fields, fieldsOf, parseExact } from '@scratchwork/ipynb';

/** A kernel's message. Any field of its content may be missing or of the wrong type. */
export interface Message {
  type: string;
  channel: string;
  parentId: string | undefined;
  date: string;
  content: Fields;
  buffers: readonly (ArrayBuffer | ArrayBufferView)[];
  /** Bytes on the wire. */
  size: number;
  raw: KernelMessage.IMessage;
}

const BINARY_PROTOCOL = 'v1.kernel.websocket.jupyter.org';
/** These carry users' JSON, whose numbers must reach the file as they were spelt. */
const CARRIES_DATA = /^(execute_result|(update_)?display_data|comm_(open|msg))$/;

type Serializer = ServerConnection.ISettings['serializer'];

const sizes = new WeakMap<object, number>();

export function readMessage(raw: KernelMessage.IMessage): Message {
  const { msg_id: parentId } = fieldsOf(raw.parent_header);
  return {
    type: raw.header.msg_type,
    channel: raw.channel,
    parentId: typeof parentId === 'string' ? parentId : undefined,
    date: String(raw.header.date),
    content: fieldsOf(raw.content),
    buffers: raw.buffers ?? [],
    size: sizes.get(raw) ?? 0,
    raw,
  };
}

/** A frame is a count, that many offsets, and between those: channel, header, parent, metadata, content, buffers. */
function decodeFrame(data: ArrayBuffer, maxBytes: number): KernelMessage.IMessage {
  const frame = Buffer.from(data);
  const offset = (index: number): number => Number(frame.readBigUInt64LE(8 * (index + 1)));
  const parts: Buffer[] = [];
  for (let index = 1; index < frame.readBigUInt64LE(0); index++)
    parts.push(frame.subarray(offset(index - 1), offset(index)));
  const text = (index: number): string => parts[index]?.toString() ?? '';
  const header = JSON.parse(text(1)) as KernelMessage.IHeader;
  const message = {
    channel: text(0),
    header,
    parent_header: JSON.parse(text(2)),
    metadata: {},
    buffers: parts.slice(5),
  };
  if (!CARRIES_DATA.test(header.msg_type))
    return { ...message, content: JSON.parse(text(4)) } as KernelMessage.IMessage;
  if (frame.length <= maxBytes) return { ...message, content: parseExact(text(4)) } as KernelMessage.IMessage;
  // An oversized message is not parsed, since its size alone ends the run.
  return {
    ...message,
    header: { ...header, msg_type: 'stream' },
    content: { name: 'stdout', text: '' },
  } as KernelMessage.IMessage;
}

/** The library's serializer, but reading numbers exactly and noting each message's size. */
export function exactSerializer(standard: Serializer, maxBytes: number): Serializer {
  return {
    serialize: (message, protocol) => standard.serialize(message, protocol),
    deserialize: (data: ArrayBuffer | string, protocol) => {
      const message =
        protocol === BINARY_PROTOCOL
          ? decodeFrame(data as ArrayBuffer, maxBytes)
          : standard.deserialize(data as ArrayBuffer, protocol);
      sizes.set(message, typeof data === 'string' ? data.length : data.byteLength);
      return message;
    },
  };
}
