import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalogue } from '@scratchwork/contracts';
import { toJson } from './build.ts';
import { readManifest } from './workspace.ts';

const ENTRY_POINT = 'bin/scratchwork';
/** The rest of these toolsets serve the widget or a workspace, and are no use to someone browsing extensions. */
const LISTED_IN_PART: Record<string, string[] | undefined> = {
  diagrams: ['read_me', 'create_view'],
  workspaces: [],
};

const variable = (name: string): string => `\${${name}}`;

function manifest(): object {
  const { name, version, description, license } = readManifest('.');
  const tools = catalogue
    .filter((tool) => LISTED_IN_PART[tool.toolset]?.includes(tool.name) ?? true)
    .map((tool) => ({ name: tool.name, description: tool.description.split(/(?<=\.)\s/)[0] }));
  return {
    manifest_version: '0.3',
    name,
    display_name: 'Scratchwork',
    version,
    description,
    author: { name: 'The Scratchwork contributors' },
    icon: 'icon.png',
    license,
    // The bundle holds native modules for the platform that it was built on.
    compatibility: { platforms: [process.platform], runtimes: { node: '>=24.14.0' } },
    server: {
      type: 'node',
      entry_point: ENTRY_POINT,
      mcp_config: {
        command: 'node',
        args: [`${variable('__dirname')}/${ENTRY_POINT}`, '--stdio'],
        env: { SCRATCHWORK_STORAGE_DIR: variable('user_config.storage_dir') },
      },
    },
    user_config: {
      storage_dir: {
        type: 'directory',
        title: 'Storage directory',
        description: 'Where pads, diagrams and notebooks are kept.',
        // Hosts differ in whether they expand variables in a default; the server expands the tilde.
        default: '~/Scratchwork',
      },
    },
    tools,
    tools_generated: true,
  };
}

/** Makes a folder that `buildRuntime` wrote ready for `mcpb pack`. */
export function addBundleManifest(folder: string): void {
  writeFileSync(join(folder, 'manifest.json'), toJson(manifest()));
  copyFileSync(join(import.meta.dirname, 'icon.png'), join(folder, 'icon.png'));
}
