import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import ignore, { type Ignore } from 'ignore';

interface Rules {
  folder: string;
  patterns: Ignore;
}

function rulesIn(file: string, folder: string): Rules[] {
  return existsSync(file) ? [{ folder, patterns: ignore().add(readFileSync(file, 'utf8')) }] : [];
}

/** The user's own rules for all repositories. Without git, there is no setting to ask for. */
function globalFile(top: string): string {
  const { stdout } = spawnSync('git', ['config', '--path', 'core.excludesFile'], {
    cwd: top,
    encoding: 'utf8',
  });
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  return resolve(top, stdout?.trim() || usual);
}

function repositoryAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}

/** The rules of a repository and of the folders between its top and `root`, nearest first. */
function rulesAbove(root: string): Rules[] {
  const top = repositoryAround(root);
  if (top === undefined) return [];
  const rules: Rules[] = [];
  for (let folder = root; folder !== top; folder = dirname(folder))
    rules.push(...rulesIn(join(dirname(folder), '.gitignore'), dirname(folder)));
  return [...rules, ...rulesIn(join(top, '.git', 'info', 'exclude'), top), ...rulesIn(globalFile(top), top)];
}

function matches(rules: readonly Rules[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(relative(folder, path) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Tells which paths under `root` git would ignore. It needs neither git nor a repository, nor that they exist. */
export function gitIgnore(root: string): (path: string, isFolder?: boolean) => boolean {
  // Someone who names an ignored folder means to sync it all the same.
  const outer = rulesAbove(root).filter((rules) => rules.folder === root || !matches([rules], root, true));
  const known = new Map<string, Rules[]>();
  const rulesFor = (folder: string): Rules[] => {
    const rules = known.get(folder) ?? [
      ...rulesIn(join(folder, '.gitignore'), folder),
      ...(folder === root ? outer : rulesFor(dirname(folder))),
    ];
    known.set(folder, rules);
    return rules;
  };
  return (path, isFolder = false) => matches(rulesFor(dirname(join(root, path))), join(root, path), isFolder);
}
