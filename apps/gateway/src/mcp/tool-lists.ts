import {
  type AdvertisedTool,
  advertise,
  catalogue,
  nearest,
  quote,
  type SceneContext,
  type Tool,
  ToolError,
  type Toolset,
} from '@scratchwork/contracts';
import type { OpenedContext } from '../auth/context-tokens.ts';

/** One sentence on what each toolset is for. How to use a tool belongs in its description. */
const PURPOSES: Partial<Record<Toolset, string>> = {
  scratch:
    'The scratch_ tools keep pads: notes, plans, data and code that outlast this conversation, ' +
    'stay out of project files, and can be found again by meaning.',
  notebooks:
    'The notebook, kernel and data_file tools run code on Jupyter kernels, among files in a folder of your own.',
  diagrams: 'create_view draws diagrams that the user can see and edit.',
  drafting: 'diagram_from_mermaid lays a diagram out for you, and render_diagram lets you see one.',
  workbench:
    'scratch_run, scratch_export, scratch_import and search_all work across pads, notebooks and scenes.',
};

/** How much of a workspace a context token opens to a model at this moment. */
export type Offers = OpenedContext['offers'];

/** A caller is confined by a context token that is its only credential, and by any token of scene chat. */
export type Confinement = SceneContext['src'];

const isAppOnly = ({ ui }: Tool): boolean => ui !== undefined && 'visibility' in ui;

const WITHIN: Record<Confinement, (tool: Tool) => boolean> = {
  external: ({ toolset }) => ['diagrams', 'drafting', 'workspaces'].includes(toolset),
  // Text planted in a shared scene must not be able to steer the chat's model to private data.
  internal: (tool) => tool.name === 'read_me' || (tool.toolset === 'workspaces' && !isAppOnly(tool)),
};

export function isOffered({ needsContext }: Tool, offers: Offers): boolean {
  return needsContext === undefined || offers === 'write' || offers === needsContext;
}

type Entry = readonly [Tool, AdvertisedTool];

/** What one connection sees, and all that it may call. */
export class ToolList {
  readonly advertised: AdvertisedTool[];
  /** Without the tools that only a widget calls. Those stay callable: hiding them is no access control. */
  readonly advertisedWithoutApps: AdvertisedTool[];
  readonly hasWidget: boolean;
  readonly instructions: string;
  readonly #tools: Map<string, Tool>;
  readonly #entries: readonly Entry[];
  readonly #offerings: Partial<Record<Offers, ToolList>> = {};

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
    this.advertised = entries.map(([, advertised]) => advertised);
    this.advertisedWithoutApps = entries.flatMap(([tool, advertised]) =>
      isAppOnly(tool) ? [] : [advertised],
    );
    this.hasWidget = entries.some(([{ ui }]) => ui && 'resourceUri' in ui);
    this.#tools = new Map(entries.map(([tool]) => [tool.name, tool]));
    const purposes = [...new Set(entries.map(([tool]) => PURPOSES[tool.toolset]))].filter(Boolean);
    this.instructions = ['Scratchwork is a place to work things out.', ...purposes].join(' ').trim();
  }

  /** This list, less the tools that need more than the context offers. */
  offering(offers: Offers): ToolList {
    this.#offerings[offers] ??= new ToolList(this.#entries.filter(([tool]) => isOffered(tool, offers)));
    return this.#offerings[offers];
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
    const guess = nearest(name, [...this.#tools.keys()]);
    throw new ToolError('NOT_FOUND', `There is no tool ${quote(name)}.`, {
      hint: guess && `Did you mean ${guess}?`,
    });
  }
}

interface Narrowing {
  toolsets?: readonly Toolset[];
  readonly?: boolean;
  confinement?: Confinement;
  /** Keeps the tools that need a context. What that offers is settled for each request. */
  hasContext?: boolean;
}

/** Decides which tools a connection sees. Each distinct list is built once. */
export class ToolLists {
  readonly #offered: readonly Toolset[];
  readonly #entries: Entry[];
  readonly #lists = new Map<string, ToolList>();

  constructor(offered: readonly Toolset[]) {
    this.#offered = offered;
    this.#entries = catalogue
      .filter((tool) => offered.includes(tool.toolset))
      // Clients cache prompts that hold this list, so its order must not depend on how modules load.
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map((tool) => [tool, advertise(tool)]);
  }

  select({
    toolsets = this.#offered,
    readonly = false,
    confinement,
    hasContext = false,
  }: Narrowing = {}): ToolList {
    const chosen = this.#offered.filter((toolset) => toolsets.includes(toolset));
    const key = `${chosen.join()} ${readonly} ${confinement}`;
    const isChosen = (tool: Tool): boolean =>
      chosen.includes(tool.toolset) &&
      (!readonly || tool.effect === 'read') &&
      (!confinement || WITHIN[confinement](tool));
    const list = this.#lists.get(key) ?? new ToolList(this.#entries.filter(([tool]) => isChosen(tool)));
    this.#lists.set(key, list);
    return hasContext ? list : list.offering('none');
  }
}
