import { type ErrorBody, ToolError } from '@scratchwork/contracts';
import { serializeNotebook } from '@scratchwork/ipynb';
import { type Excerpt, excerptOf, type Wanted } from './excerpt.ts';

export interface Task {
  bytes: Uint8Array;
  label: string;
  wanted: Wanted;
}

/** The notebook travels as text, since its exact numbers would not survive cloning. */
export type Answer = (Omit<Excerpt, 'notebook'> & { text: string }) | { error: ErrorBody };

export default async function work({ bytes, label, wanted }: Task): Promise<Answer> {
  try {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const { notebook, ...rest } = await excerptOf(buffer, label, wanted);
    return { ...rest, text: serializeNotebook(notebook) };
  } catch (error) {
    if (error instanceof ToolError) return { error: error.toJSON() };
    throw error;
  }
}
