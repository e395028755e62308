import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { type Member, REPOSITORY } from './workspace.ts';

/** For each package's folder, its third-party dependencies and their ranges. */
export type Dependencies = Map<string, Record<string, string>>;

interface Lockfile {
  importers: Record<string, { dependencies?: Record<string, unknown> }>;
  snapshots: Record<string, object>;
}

/**
 * No server imports these, so their own dependencies are left out. Fonts and ready-made browser scripts are read
 * from them as files, and Jupyter's client takes only types from the last two.
 */
const NEVER_IMPORTED =
  /^(@excalidraw\/excalidraw|vega|vega-embed|vega-lite|@jupyterlab\/settingregistry|@jupyter\/ydoc)@/;

/** A package with a build lists what it bundles too. Of those, only what its shipped code names is needed. */
export function runtimeDependencies({ manifest }: Member, code: string): Record<string, string> {
  const isNamed = (name: string): boolean => code.includes(`'${name}'`) || code.includes(`'${name}/`);
  return Object.fromEntries(
    Object.entries(manifest.dependencies ?? {}).filter(
      ([name, range]) => !range.startsWith('workspace:') && (!manifest.scripts?.build || isNamed(name)),
    ),
  );
}

/** The lockfile for just these dependencies. pnpm passes over the packages that nothing leads to any more. */
export function prunedLockfile(dependencies: Dependencies): string {
  // The first document pins pnpm itself.
  const documents = parseAllDocuments(readFileSync(join(REPOSITORY, 'pnpm-lock.yaml'), 'utf8'));
  const lockfile = documents.pop()?.toJS() as Lockfile;
  const importers: Lockfile['importers'] = { '.': {} };
  for (const [folder, kept] of dependencies) {
    const locked = Object.entries(lockfile.importers[folder]?.dependencies ?? {});
    importers[folder] = { dependencies: Object.fromEntries(locked.filter(([name]) => name in kept)) };
  }
  for (const name of Object.keys(lockfile.snapshots))
    if (NEVER_IMPORTED.test(name)) lockfile.snapshots[name] = {};
  return [...documents.map((document) => document.toJS() as unknown), { ...lockfile, importers }]
    .map((document) => `---\n${stringify(document, { lineWidth: 0 })}`)
    .join('\n');
}

/** pnpm's settings, for a node_modules of plain folders, which can be archived. */
export function workspaceFile(dependencies: Dependencies): string {
  const settings = parse(readFileSync(join(REPOSITORY, 'pnpm-workspace.yaml'), 'utf8')) as object;
  return stringify({
    ...settings,
    packages: [...dependencies.keys()],
    nodeLinker: 'hoisted',
    hoistWorkspacePackages: false,
  });
}
