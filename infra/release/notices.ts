import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Member, REPOSITORY } from './workspace.ts';

interface Licensed {
  name: string;
  versions: string[];
  paths: string[];
  license: string;
  author?: string;
  homepage?: string;
}

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;
const RULE = '='.repeat(80);

const INTRODUCTION = `Third-party software in Scratchwork

Scratchwork bundles parts of these packages into its web app, widget and renderer, or installs them beside
its own code. Each stays under its own licence. The source of each, as the Mozilla Public License requires
for some, is the npm package of the name and version given, and is at the address given.

The fonts that come with Excalidraw have licences of their own, which each font file names.`;

function noticesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

function entryFor({ name, versions, paths, license, author, homepage }: Licensed): string {
  const texts = [...new Set(paths.flatMap(noticesIn))];
  const heading = [`${name} ${versions.join(', ')} (${license})`, author, homepage]
    .filter(Boolean)
    .join('\n');
  return [heading, ...(texts.length > 0 ? texts : ['The package carries no licence file.'])].join('\n\n');
}

/** The licence of every package that these depend on, whether it is bundled or installed. */
export function thirdPartyNotices(members: Member[]): string {
  const filters = members.map(({ manifest }) => `--filter ${manifest.name}`).join(' ');
  // Through a shell, since on Windows pnpm is a batch file.
  const listing = execSync(`pnpm licenses list --prod --json ${filters}`, {
    cwd: REPOSITORY,
    encoding: 'utf8',
    maxBuffer: 64 * 1024 ** 2,
  });
  const packages = Object.values(JSON.parse(listing) as Record<string, Licensed[]>).flat();
  const entries = packages.toSorted((a, b) => a.name.localeCompare(b.name, 'en')).map(entryFor);
  return `${[INTRODUCTION, ...entries].join(`\n\n${RULE}\n`)}\n`;
}
