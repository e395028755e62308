import {
  type CompleteRequest,
  type CompleteResult,
  ResourceNotFoundError,
} from '@modelcontextprotocol/server';
import { foldedName, type ItemKind, listWork, listWorkspaces, PERSONAL } from '@scratchwork/contracts';
import { TOOLS_OF } from '../../workbench/kinds.ts';
import { kindsFor, RESOURCE_KINDS, templateOf } from './addresses.ts';
import { findPrompt } from './prompts.ts';
import { ReadFailure, type ToolReader } from './tool-reader.ts';

type Request = CompleteRequest['params'];

/** A value, and the title by which it is also found. */
interface Choice {
  id: string;
  title?: string;
}

/** The most that the protocol allows. */
const MAX_VALUES = 100;
/** Every keystroke asks, so only this many of the latest items are looked at. */
const RECENT_ITEMS = 200;
const AGES = ['1d', '2d', '7d', '30d'];

async function workspaces(reader: ToolReader): Promise<Choice[]> {
  if (!reader.has(listWorkspaces)) return [];
  const { workspaces: own } = await reader.whole(listWorkspaces, {});
  const isShared = (name: string): boolean =>
    own.filter((other) => foldedName(other.name) === foldedName(name)).length > 1;
  return [{ id: PERSONAL }, ...own.map(({ id, name }) => ({ id: isShared(name) ? id : name, title: name }))];
}

async function items(reader: ToolReader, kind: ItemKind, { context }: Request): Promise<Choice[]> {
  if (!reader.has(listWork) || !reader.has(TOOLS_OF[kind].read)) return [];
  const workspace = context?.arguments?.workspace;
  try {
    const { items: recent } = await reader.whole(listWork, { kinds: [kind], workspace, limit: RECENT_ITEMS });
    return recent.filter(({ is_folder }) => !is_folder);
  } catch (error) {
    // The workspace's name may be only half typed.
    if (error instanceof ReadFailure && error.isNotFound) return [];
    throw error;
  }
}

async function choicesFor(reader: ToolReader, request: Request): Promise<Choice[]> {
  const { ref, argument } = request;
  const { tools } = reader.connection;
  if (ref.type === 'ref/resource') {
    const kind = kindsFor(tools).find((each) => templateOf(each) === ref.uri);
    if (!kind) throw new ResourceNotFoundError(ref.uri);
    if (argument.name === RESOURCE_KINDS[kind].variable) return items(reader, kind, request);
  } else {
    if (!findPrompt(tools, ref.name).arguments?.some(({ name }) => name === argument.name)) return [];
    if (argument.name === 'path') return items(reader, 'file', request);
    if (argument.name === 'since') return AGES.map((id) => ({ id }));
  }
  return argument.name === 'workspace' ? workspaces(reader) : [];
}

/** Offers the values that hold what was typed, in themselves or in their title. */
export async function complete(reader: ToolReader, request: Request): Promise<CompleteResult> {
  const typed = foldedName(request.argument.value);
  const values = (await choicesFor(reader, request))
    .filter(({ id, title = '' }) => [id, title].some((text) => foldedName(text).includes(typed)))
    .map(({ id }) => id);
  return { completion: { values: values.slice(0, MAX_VALUES), hasMore: values.length > MAX_VALUES } };
}
