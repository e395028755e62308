import {
  badArgument,
  createItemLink,
  findItem,
  ITEM_STORES,
  type ItemName,
  lengthOfTime,
  revokeItemLinks,
  shareWork,
  ToolError,
} from '@scratchwork/contracts';
import { decodeText } from '@scratchwork/ipynb';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { download } from './download.ts';
import { TOOLS_OF } from './kinds.ts';
import { requireTools } from './reach.ts';
import { readPad } from './read-pad.ts';

const MAX_BYTES = 20 * 1024 ** 2;
const ADVICE = 'Share it by moving it into a workspace.';

/** A link may be made public, so the copy names no author. */
async function frozenPad(scratch_id: string, call: ComposedCall): Promise<string> {
  const { updated_by, via, cells, ...pad } = await readPad({ scratch_id }, call, ADVICE);
  const text = JSON.stringify({
    ...pad,
    cells: cells.map(({ updated_by: _by, via: _via, ...cell }) => cell),
  });
  if (Buffer.byteLength(text) <= MAX_BYTES) return text;
  throw new ToolError('CAPACITY_LIMIT_REACHED', `The pad is over the ${MAX_BYTES} bytes that a link takes.`, {
    hint: ADVICE,
  });
}

async function contentOf({ kind, id }: ItemName, call: ComposedCall): Promise<string> {
  if (kind === 'pad') return frozenPad(id, call);
  const bytes = await download(id, call, { maxBytes: MAX_BYTES, purpose: 'a link', hint: ADVICE });
  if (kind === 'file') return bytes.toString('base64');
  try {
    // A notebook's JSON has no raw NUL, and PostgreSQL could not store one.
    const text = decodeText(bytes);
    JSON.parse(text);
    return text;
  } catch {
    throw badArgument(['id'], 'that file is no notebook.', { code: 'INVALID_NOTEBOOK' });
  }
}

export const shareItem = compose(shareWork, async ({ expires_in, revoke, ...asked }, call) => {
  const { services, options } = call;
  requireTools(call, TOOLS_OF[asked.kind].read);
  // The store gives the id as it lists it, however a path was spelt. A diagram is read where links are kept.
  const finding =
    asked.kind === 'diagram' ? undefined : services.call(findItem(ITEM_STORES[asked.kind]), asked, options);
  if (revoke)
    return services.call(revokeItemLinks, (await finding?.catch(() => undefined))?.item ?? asked, options);
  const item = (await finding)?.item;
  if (item?.is_folder)
    throw badArgument(['id'], 'a link shows one file, and that is a folder.', { hint: ADVICE });
  const copy = item
    ? { kind: item.kind, id: item.id, title: item.title, content: await contentOf(item, call) }
    : asked;
  const expiresAt = expires_in && new Date(Date.now() + lengthOfTime(expires_in)).toISOString();
  const link = await services.call(createItemLink, { ...copy, expiresAt }, options);
  return { url: link.url, share_id: link.id, expires_at: link.expiresAt ?? undefined };
});
