import { type Author, quote, type RecordOf, ToolError } from '@scratchwork/contracts';
import { MAX_FILE_BYTES } from '../files/contents-api.ts';
import { recordPath, toolPath } from './trees.ts';

/** A whole file, or without `content` a folder. */
export interface AssembledEntry {
  path: string;
  content?: Buffer;
  author?: Author;
}

function refusal(inRecord: string, reason: string, code: ToolError['code'] = 'INVALID_PATH'): ToolError {
  return new ToolError(code, `${quote(toolPath(inRecord))} cannot go to a Jupyter Server, since ${reason}.`);
}

/**
 * Joins records into the whole files that Jupyter's contents API takes. The returned function throws once for each
 * entry that the API cannot carry, and skips that entry's remaining records.
 */
export function assembler(): (record: RecordOf<'notebooks'>) => AssembledEntry | undefined {
  let file: { path: string; author?: Author; chunks: Buffer[]; size: number } | undefined;
  return (record) => {
    const current = file;
    file = undefined;
    if (record.type === 'link') throw refusal(record.path, 'it is a symbolic link');
    if (record.type === 'skipped') throw refusal(record.path, record.reason);
    if (record.type === 'file' || record.type === 'folder') {
      if (recordPath(toolPath(record.path)) !== record.path)
        throw refusal(record.path, 'its name is not UTF-8');
      if (record.type === 'folder') return { path: toolPath(record.path) };
      file = { path: record.path, author: record.author, chunks: [], size: 0 };
    } else if (current && record.type === 'data') {
      current.size += Buffer.byteLength(record.base64, 'base64');
      if (current.size > MAX_FILE_BYTES)
        throw refusal(current.path, `it has over ${MAX_FILE_BYTES} bytes`, 'CAPACITY_LIMIT_REACHED');
      current.chunks.push(Buffer.from(record.base64, 'base64'));
      file = current;
    } else if (current && record.type === 'end') {
      return { path: toolPath(current.path), content: Buffer.concat(current.chunks), author: current.author };
    }
    return undefined;
  };
}
