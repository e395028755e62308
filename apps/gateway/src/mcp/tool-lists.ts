import {
  type AdvertisedTool,
  advertise,
  catalogue,
  didYouMean,
  inListOrder,
  isInToolsets,
  quote,
  type SceneContext,
  type Tool,
  ToolError,
  type ToolsetChoice,
} from '@scratchwork/contracts';
import type { OpenedContext } from '../auth/context-tokens.ts';
import { isPersonal } from '../spaces/spaces.ts';

/**
 * What each kind of tool is for, and when to prefer it. How to use a tool belongs in its description. A connection is
 * told a line only if it has the tool that the line is filed under.
 */
const PURPOSES: Record<string, string> = {
  scratch_read:
    'The scratch_ tools keep pads: notes, plans, data and code that outlast this conversation, ' +
    'stay out of project files, and can be found again by meaning. Search them before you redo work.',
  create_view: 'create_view draws a diagram that the user can see and edit. It is kept, under its title.',
  diagram_from_mermaid:
    'For boxes and arrows, diagram_from_mermaid works out the layout. edit_diagram changes a diagram in a few ' +
    'tokens, and render_diagram lets you check it.',
  get_scene:
    'A scene is a diagram that colleagues share in a workspace. With a context token, create_scene ' +
    'makes one, from a checkpoint if you like, and apply_scene_patch changes it.',
  read_notebook:
    "The notebook, kernel and data_file tools run code on Jupyter kernels, among the files in a space's folder: " +
    'start_kernel and execute_code to explore, a notebook to keep the results, execute_notebook to rerun it with parameters.',
  list_work:
    'list_workspaces has the workspaces that you share with colleagues. list_work shows what is new and what is in ' +
    'the trash, and search_all finds work of any kind. If a result has a url, give it to people; that of a personal ' +
    'item opens only for its owner. For others, use share_work.',
  scratch_run:
    'scratch_run runs the code in a pad; scratch_export and scratch_import convert between pads and notebooks or Markdown.',
};

const HOW_TO_ADD = 'to toolsets in the URL, or to --toolsets';
const BEYOND_CORE = `Only the main tools are on. For the rest, such as deleting and history, the user can add "all" ${HOW_TO_ADD}.`;

/** An agent must know who will read what it writes. */
export function whereWorkGoes(defaultWorkspace: string | undefined): string {
  if (isPersonal(defaultWorkspace))
    return 'Pads, diagrams, notebooks and files are personal unless a call names a workspace.';
  return (
    `Calls that name no workspace work in the workspace ${quote(defaultWorkspace)}, where colleagues see all pads, ` +
    'diagrams, notebooks and files. Pass workspace "personal" for what is private.'
  );
}

/** How much of a workspace a context token opens to a model at this moment. */
export type Offers = OpenedContext['offers'];

/** A caller is confined by a context token that is its only credential, and by any token of scene chat. */
export type Confinement = SceneContext['src'];

export const isAppOnly = ({ ui }: Tool): boolean => ui !== undefined && 'visibility' in ui;

const WITHIN: Record<Confinement, (tool: Tool) => boolean> = {
  // An external token edits its own workspace through the scene tools, and may not destroy the member's other diagrams.
  external: ({ toolset, effect }) =>
    ['diagrams', 'workspaces'].includes(toolset) || (toolset === 'drafting' && effect !== 'destroy'),
  // Text planted in a shared scene must not be able to steer the chat's model to private data.
  internal: (tool) => tool.name === 'read_me' || (tool.toolset === 'workspaces' && !isAppOnly(tool)),
};

export function isOffered({ needsContext }: Tool, offers: Offers): boolean {
  return needsContext === undefined || offers === 'write' || offers === needsContext;
}

type Entry = readonly [Tool, AdvertisedTool];

function namedIn(text: string, tools: readonly Tool[]): Tool[] {
  const words = new Set(text.match(/\w+/g));
  return tools.filter(({ name }) => words.has(name));
}

/** Leaves out the sentences that point to a tool which the connection lacks. */
function withoutPointersTo(lacking: readonly Tool[], text: string): string {
  const sentences = text.split(/(?<=\.) /);
  return sentences.filter((sentence) => namedIn(sentence, lacking).length === 0).join(' ');
}

/** What one connection sees, and all that it may call. */
export class ToolList {
  readonly advertised: AdvertisedTool[];
  /** Without the tools that only a widget calls. Those stay callable: hiding them is no access control. */
  readonly advertisedWithoutApps: AdvertisedTool[];
  readonly hasWidget: boolean;
  readonly instructions: string;
  /** Whether any of them takes `workspace`. */
  readonly hasSpaces: boolean;
  readonly #tools: Map<string, Tool>;
  readonly #entries: readonly Entry[];
  readonly #beyondCore: readonly Tool[];
  readonly #offerings: Partial<Record<Offers, ToolList>> = {};

  /** `beyondCore` has the tools that are missing because `core` holds only a part of their toolset. */
  constructor(entries: readonly Entry[], beyondCore: readonly Tool[]) {
    this.#beyondCore = beyondCore;
    this.#entries = entries;
    this.advertised = entries.map(([, advertised]) => ({
      ...advertised,
      description: withoutPointersTo(beyondCore, advertised.description),
    }));
    this.hasWidget = entries.some(([{ ui }]) => ui && 'resourceUri' in ui);
    this.hasSpaces = entries.some(([{ inSpace }]) => inSpace);
    this.#tools = new Map(entries.map(([tool]) => [tool.name, tool]));
    this.advertisedWithoutApps = this.advertised.filter(({ name }) => !isAppOnly(this.find(name)));
    const purposes = Object.entries(PURPOSES)
      .filter(([name]) => this.has(name))
      .map(([, purpose]) => withoutPointersTo(beyondCore, purpose));
    if (beyondCore.length > 0) purposes.push(BEYOND_CORE);
    this.instructions = ['Scratchwork is a place to work things out.', ...purposes].join('\n');
  }

  /** This list, less the tools that need more than the context offers. */
  offering(offers: Offers): ToolList {
    this.#offerings[offers] ??= new ToolList(
      this.#entries.filter(([tool]) => isOffered(tool, offers)),
      this.#beyondCore,
    );
    return this.#offerings[offers];
  }

  /**
   * Adds to a service's advice how to get a tool that it names and this connection lacks. Services do not know the
   * connection's tools.
   */
  completeAdvice(advice: string): string {
    const lacking = namedIn(advice, this.#beyondCore);
    if (lacking.length === 0) return advice;
    const names = lacking.map(({ name }) => name).join(' or ');
    const toolsets = [...new Set(lacking.map(({ toolset }) => toolset))].join(',');
    return `${advice} For ${names}, the user must add ${toolsets} ${HOW_TO_ADD}.`;
  }

  has(name: string): boolean {
    return this.#tools.has(name);
  }

  find(name: string): Tool {
    const tool = this.#tools.get(name);
    if (tool) return tool;
    const unlisted = catalogue.find((other) => other.name === name);
    if (unlisted) {
      const needs = unlisted.needsContext
        ? 'It needs a context token (X-Scratchwork-Context) or --workspace. Or it'
        : 'It';
      throw new ToolError('NOT_FOUND', `The tool ${name} is not offered on this connection.`, {
        hint: `${needs} is left out by the server's --toolsets, by toolsets or readonly in the URL, or by the token.`,
      });
    }
    throw new ToolError('NOT_FOUND', `There is no tool ${quote(name)}.`, {
      hint: didYouMean(name, [...this.#tools.keys()], 'tools/list names the tools on offer.'),
    });
  }
}

interface Narrowing {
  toolsets?: readonly ToolsetChoice[];
  readonly?: boolean;
  confinement?: Confinement;
  /** Keeps the tools that need a context. What that offers is settled for each request. */
  hasContext?: boolean;
}

/** Decides which tools a connection sees. Each distinct list is built once. */
export class ToolLists {
  readonly #offered: readonly ToolsetChoice[];
  readonly #entries: Entry[];
  readonly #lists = new Map<string, ToolList>();

  constructor(offered: readonly ToolsetChoice[]) {
    this.#offered = offered;
    this.#entries = catalogue
      .filter((tool) => isInToolsets(tool, offered))
      .toSorted(inListOrder)
      .map((tool) => [tool, advertise(tool)]);
  }

  select({
    toolsets = this.#offered,
    readonly = false,
    confinement,
    hasContext = false,
  }: Narrowing = {}): ToolList {
    const chosen = [...new Set(toolsets)].sort();
    const key = `${chosen.join()} ${readonly} ${confinement}`;
    const isChosen = (tool: Tool): boolean =>
      isInToolsets(tool, chosen) &&
      (!readonly || tool.effect === 'read') &&
      (!confinement || WITHIN[confinement](tool));
    const list =
      this.#lists.get(key) ??
      new ToolList(
        this.#entries.filter(([tool]) => isChosen(tool)),
        confinement ? [] : this.#beyondCore(chosen),
      );
    this.#lists.set(key, list);
    return hasContext ? list : list.offering('none');
  }

  #beyondCore(chosen: readonly ToolsetChoice[]): Tool[] {
    const limits = [this.#offered, chosen];
    if (!limits.flat().includes('core')) return [];
    return catalogue.filter((tool) => !limits.every((limit) => isInToolsets(tool, limit)));
  }
}
