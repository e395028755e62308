import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtempDisposable, rename, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { cacheDirectory } from '@scratchwork/service-kit';

const run = promisify(execFile);

interface Program {
  /** The variable that may name it. */
  variable: string;
  /** Names on PATH, or whole paths. */
  candidates: string[];
  /** Where the Debian package of the same name puts it, as a shell pattern. */
  packaged: string;
  advice: string;
}

const PROGRAMS = {
  chromium: {
    variable: 'CHROMIUM',
    candidates: [
      // The whole browser draws its own interface for each window, which takes more CPU than the pages do.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ],
    packaged: 'usr/lib/chromium/chromium',
    advice: 'Install Chromium or Chrome (apt-get install chromium, brew install --cask chromium)',
  },
  'redis-server': {
    variable: 'REDIS_SERVER',
    candidates: ['redis-server', 'valkey-server'],
    packaged: 'usr/bin/redis-server',
    advice: 'Install Redis (apt-get install redis-server, brew install redis)',
  },
  pgbouncer: {
    variable: 'PGBOUNCER',
    candidates: ['pgbouncer', '/usr/sbin/pgbouncer'],
    packaged: 'usr/sbin/pgbouncer',
    advice: 'Install PgBouncer (apt-get install pgbouncer, brew install pgbouncer)',
  },
  prometheus: {
    variable: 'PROMTOOL',
    candidates: ['promtool'],
    packaged: 'usr/bin/promtool',
    advice: 'Install promtool (apt-get install prometheus, brew install prometheus)',
  },
} satisfies Record<string, Program>;

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (name.startsWith('/') ? [name] : folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
}

/** Unpacks a Debian package, and those it needs that the system lacks, into a folder. It needs no root. */
async function unpack(name: string, { packaged }: Program, folder: string): Promise<void> {
  await mkdir(cacheDirectory(), { recursive: true });
  await using work = await mkdtempDisposable(`${folder}-`);
  const [lists, archives, root] = ['lists', 'archives', 'root'].map((part) => join(work.path, part)) as [
    string,
    string,
    string,
  ];
  for (const path of [lists, archives]) await mkdir(join(path, 'partial'), { recursive: true });
  const settings = [
    `Dir::State::Lists=${lists}`,
    `Dir::Cache=${work.path}`,
    `Dir::Cache::Archives=${archives}`,
    'Debug::NoLocking=1',
  ];
  const apt = (...words: string[]): Promise<unknown> =>
    run('apt-get', ['-qq', ...settings.flatMap((setting) => ['-o', setting]), ...words]);
  await apt('update');
  await apt('install', '--download-only', '--no-install-recommends', name);
  for (const file of readdirSync(archives).filter((one) => one.endsWith('.deb'))) {
    await run('dpkg', ['-x', join(archives, file), root]);
  }
  const script = [
    '#!/bin/sh',
    'root=$(dirname "$0")',
    'for lib in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio; do libs=$libs$lib:; done',
    `LD_LIBRARY_PATH=$libs"$root/usr/lib" exec "$root"/${packaged} "$@"`,
  ];
  await writeFile(join(root, 'run'), `${script.join('\n')}\n`, { mode: 0o755 });
  await run(join(root, 'run'), ['--version']);
  // Another test file may have got there first.
  await rename(root, folder).catch((error: unknown) => existsSync(folder) || Promise.reject(error));
}

/** The path of a program that tests need. If it is not installed, it is fetched into the cache where that can be done. */
export async function findProgram(name: keyof typeof PROGRAMS): Promise<string> {
  const program: Program = PROGRAMS[name];
  const found = process.env[program.variable] || program.candidates.map(onPath).find(Boolean);
  if (found) return found;
  const folder = join(cacheDirectory(), `test-${name}`);
  try {
    if (!existsSync(folder)) await unpack(name, program, folder);
    return join(folder, 'run');
  } catch (cause) {
    throw new Error(`These tests need ${name}. ${program.advice}, or set ${program.variable} to its path.`, {
      cause,
    });
  }
}
