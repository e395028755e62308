import { TOOLSETS, type Tool, type Toolset } from './operation.ts';

/** What `--toolsets` and a URL may name. Each tool has one toolset of its own, and `core` picks from several. */
export const TOOLSET_CHOICES = ['all', 'core', ...TOOLSETS] as const;
export type ToolsetChoice = (typeof TOOLSET_CHOICES)[number];

/** Enough for each main job, for a client that takes few tools or reads them all on every turn. */
export const CORE_TOOLS: readonly string[] = [
  'search_all',
  'list_work',
  'list_workspaces',
  'scratch_search',
  'scratch_read',
  'scratch_create',
  'scratch_append_cell',
  'scratch_edit_cell',
  'diagram_from_mermaid',
  'edit_diagram',
  'render_diagram',
  'write_data_file',
  'read_data_file',
  'start_kernel',
  'execute_code',
  'manage_async_job',
  'read_output',
  'stop_kernel',
  'create_notebook',
  'read_notebook',
  'execute_notebook',
  'restore_work',
  // The widget calls these two, and no model sees them.
  'read_checkpoint',
  'save_checkpoint',
];

/**
 * The tools that are listed first: the core, then the most useful of the rest, since some clients keep only the first
 * 40.
 */
const LEADING = [
  ...CORE_TOOLS,
  'share_work',
  'scratch_list',
  'scratch_list_cells',
  'scratch_replace_cell',
  'scratch_delete_cell',
  'scratch_update',
  'scratch_delete',
  'scratch_history',
  'scratch_restore',
  'read_me',
  'create_view',
  'update_notebook',
  'install_packages',
  'list_data_files',
  'list_kernels',
  'move_work',
];

/** The toolsets of which every tool is chosen. */
export function wholeToolsets(chosen: readonly ToolsetChoice[]): Toolset[] {
  return TOOLSETS.filter((toolset) => chosen.includes('all') || chosen.includes(toolset));
}

export function isInToolsets({ name, toolset }: Tool, chosen: readonly ToolsetChoice[]): boolean {
  return wholeToolsets(chosen).includes(toolset) || (chosen.includes('core') && CORE_TOOLS.includes(name));
}

function rankOf({ name, toolset }: Tool): number {
  return LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length + TOOLSETS.indexOf(toolset);
}

/** Clients cache prompts that hold the tool list, so its order must not depend on how modules load. */
export function inListOrder(a: Tool, b: Tool): number {
  return rankOf(a) - rankOf(b) || (a.name < b.name ? -1 : 1);
}
