import {
  type AdvertisedTool,
  advertise,
  catalogue,
  nearest,
  quote,
  type Tool,
  ToolError,
  type Toolset,
} from '@scratchwork/contracts';

/** One sentence on what each toolset is for. How to use a tool belongs in its description. */
const PURPOSES: Partial<Record<Toolset, string>> = {
  scratch:
    'The scratch_ tools keep pads: notes, plans, data and code that outlast this conversation, ' +
    'stay out of project files, and can be found again by meaning.',
  notebooks:
    'The notebook, kernel and data_file tools run code on Jupyter kernels, among files in a folder of your own.',
  diagrams: 'create_view draws diagrams that the user can see and edit.',
  drafting: 'diagram_from_mermaid lays a diagram out for you, and render_diagram lets you see one.',
};

/** What one connection sees, and all that it may call. */
export class ToolList {
  readonly advertised: AdvertisedTool[];
  /** Without the tools that only a widget calls. Those stay callable: hiding them is no access control. */
  readonly advertisedWithoutApps: AdvertisedTool[];
  readonly hasWidget: boolean;
  readonly instructions: string;
  readonly #tools: Map<string, Tool>;

  constructor(entries: readonly (readonly [Tool, AdvertisedTool])[]) {
    this.advertised = entries.map(([, advertised]) => advertised);
    this.advertisedWithoutApps = entries.flatMap(([{ ui }, advertised]) =>
      ui && 'visibility' in ui ? [] : [advertised],
    );
    this.hasWidget = entries.some(([{ ui }]) => ui && 'resourceUri' in ui);
    this.#tools = new Map(entries.map(([tool]) => [tool.name, tool]));
    const purposes = [...new Set(entries.map(([tool]) => PURPOSES[tool.toolset] ?? ''))];
    this.instructions = ['Scratchwork is a place to work things out.', ...purposes].join(' ').trim();
  }

  find(name: string): Tool {
    const tool = this.#tools.get(name);
    if (tool) return tool;
    if (catalogue.some((other) => other.name === name)) {
      throw new ToolError('NOT_FOUND', `The tool ${name} is not offered on this connection.`, {
        hint: "It is left out by the server's --toolsets, or by toolsets or readonly in the URL.",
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
}

/** Decides which tools a connection sees. Each distinct list is built once. */
export class ToolLists {
  readonly #offered: readonly Toolset[];
  readonly #entries: (readonly [Tool, AdvertisedTool])[];
  readonly #lists = new Map<string, ToolList>();

  constructor(offered: readonly Toolset[]) {
    this.#offered = offered;
    this.#entries = catalogue
      .filter((tool) => offered.includes(tool.toolset))
      // Clients cache prompts that hold this list, so its order must not depend on how modules load.
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map((tool) => [tool, advertise(tool)]);
  }

  select({ toolsets = this.#offered, readonly = false }: Narrowing = {}): ToolList {
    const chosen = this.#offered.filter((toolset) => toolsets.includes(toolset));
    const key = `${chosen.join()} ${readonly}`;
    const isChosen = (tool: Tool): boolean =>
      chosen.includes(tool.toolset) && (!readonly || tool.effect === 'read');
    const list = this.#lists.get(key) ?? new ToolList(this.#entries.filter(([tool]) => isChosen(tool)));
    this.#lists.set(key, list);
    return list;
  }
}
