import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Dependencies, prunedLockfile, runtimeDependencies, workspaceFile } from './dependencies.ts';
import { thirdPartyNotices } from './notices.ts';
import { releasedName, transpiler } from './transpile.ts';
import {
  filesUnder,
  type Member,
  REPOSITORY,
  readManifest,
  shippedFiles,
  shippedMembers,
} from './workspace.ts';

export type Files = Map<string, string | Buffer>;

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** These packages as JavaScript, with the manifests and the lockfile that install what they need. */
export function releaseFiles(members: Member[]): Files {
  const { name, version, description, license, packageManager } = readManifest('.');
  const read = (file: string): Buffer => readFileSync(join(REPOSITORY, file));
  const transpile = transpiler();
  const files: Files = new Map([...filesUnder(['bin']), 'LICENSE'].map((file) => [file, read(file)]));
  const needed: Dependencies = new Map();
  for (const member of members) {
    let code = '';
    for (const file of shippedFiles(member)) {
      const content = file.endsWith('.ts') ? transpile(file, read(file).toString()) : read(file);
      if (typeof content === 'string') code += content;
      files.set(releasedName(file), content);
    }
    const dependencies = runtimeDependencies(member, code);
    needed.set(member.folder, dependencies);
    const manifest = { name: member.manifest.name, version, private: true, type: 'module', dependencies };
    files.set(`${member.folder}/package.json`, toJson(manifest));
  }
  const manifest = { name, version, description, license, private: true, type: 'module', packageManager };
  return files
    .set('package.json', toJson(manifest))
    .set('pnpm-lock.yaml', prunedLockfile(needed))
    .set('pnpm-workspace.yaml', workspaceFile(needed))
    .set('THIRD-PARTY-NOTICES.txt', thirdPartyNotices(members));
}

/** Writes the files in place of whatever the folder held. */
export function writeFolder(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [file, content] of files) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: /^bin\/[\w-]+$/.test(file) ? 0o755 : 0o644 });
  }
}

/** Writes the pruned build, which is the same for every platform. */
export function buildRelease(folder: string): void {
  const files = releaseFiles(shippedMembers());
  const hash = createHash('sha256');
  for (const [file, content] of files) hash.update(`${file}\0`).update(content);
  const id = hash.digest('hex').slice(0, 12);
  writeFolder(folder, files.set('release.json', toJson({ version: readManifest('.').version, id })));
}

/** Writes the build with its dependencies for this platform, so that it needs nothing but Node. */
export function buildRuntime(folder: string): void {
  buildRelease(folder);
  // The launcher installs and trims them, just as it does for someone who has the npm package.
  execFileSync(process.execPath, [join(folder, 'bin', 'scratchwork'), '--version'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  rmSync(join(folder, '.toolchain'), { recursive: true, force: true });
}
