import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { type Logger, sha256 } from '@scratchwork/service-kit';
import pLimit from 'p-limit';
import { sizeOfFolder } from '../files/quota.ts';
import type { LocalFolder } from '../local-folder.ts';
import { compileBytecode } from '../python/build.ts';
import { installedIn } from '../python/installed.ts';
import type { KernelPython, Python } from '../python/python.ts';
import { Installer, noRoom } from './installer.ts';
import { type PackageList, readPackageList, writePackageList } from './package-list.ts';
import { nameOf } from './requirement.ts';

interface Host {
  settings: Settings;
  log: Logger;
  python: Python;
}

const TIME_LIMIT_MS = 900_000;
const MAX_REQUIREMENTS = 200;

export interface Outcome {
  requirements: string[];
  /** Both lists hold pins of the form `name==version`. */
  added: string[];
  removed: string[];
}

function digestOf({ interpreter }: KernelPython, present: Map<string, string>): string {
  return sha256(
    JSON.stringify([interpreter.version.slice(0, 2), [...present].sort(([a], [b]) => a.localeCompare(b))]),
  ).toString('hex');
}

/**
 * The packages that one space has added. They lie beside its folder and not in it, since the installer runs outside
 * the sandbox and would follow a link that a kernel had planted. Kernels see them read-only.
 */
export class Packages {
  /** Where they are unpacked. */
  readonly site: string;
  readonly #host: Host;
  readonly #folder: string;
  readonly #files: LocalFolder;
  readonly #inTurn = pLimit(1);
  readonly #closing = new AbortController();

  constructor(host: Host, folder: string, files: LocalFolder) {
    this.site = join(folder, 'site');
    this.#host = host;
    this.#folder = folder;
    this.#files = files;
    files.quota?.reserve(readPackageList(folder).bytes);
  }

  get requirements(): string[] {
    return readPackageList(this.#folder).requirements;
  }

  /** Call before a server starts. It reinstalls the recorded packages after a restore, or if the Python has changed. */
  async prepare(python: KernelPython): Promise<void> {
    await mkdir(this.site, { recursive: true });
    await chmod(this.site, 0o755);
    const { requirements, installedFor } = readPackageList(this.#folder);
    if (requirements.length === 0 || !this.#host.settings.enable_package_install) return;
    if (installedFor === digestOf(python, await installedIn(python.interpreter.sites))) return;
    // If this fails, kernels start without the packages. The first failed import then points to the package tool, which
    // reports why.
    await this.change([], []).catch((error: unknown) =>
      this.#host.log.warn({ message: ToolError.from(error).message }, 'packages.not_installed'),
    );
  }

  /** Adds and removes packages, all or nothing. A requirement replaces an earlier one of the same name. */
  change(add: string[], remove: string[]): Promise<Outcome> {
    return this.#inTurn(async () => {
      const before = readPackageList(this.#folder);
      const replaced = new Set([...add, ...remove].map(nameOf));
      const requirements = [
        ...new Set([...before.requirements.filter((each) => !replaced.has(nameOf(each))), ...add]),
      ];
      if (requirements.length > MAX_REQUIREMENTS)
        throw new ToolError('CAPACITY_LIMIT_REACHED', `A space may list ${MAX_REQUIREMENTS} packages.`, {
          hint: 'Remove some.',
        });
      const { pins } = await this.#install(requirements, before);
      const [old, now] = [new Set(before.pins), new Set(pins)];
      return { requirements, added: [...now.difference(old)], removed: [...old.difference(now)] };
    });
  }

  async close(): Promise<void> {
    this.#closing.abort(
      new ToolError('UNAVAILABLE', 'The install was stopped.', { hint: 'Try again in a moment.' }),
    );
    await this.#inTurn(() => {});
  }

  async #install(requirements: string[], before: PackageList): Promise<PackageList> {
    const { quota, project } = this.#files;
    const python = await this.#host.python.forKernels(project);
    const { executable, sites } = python.interpreter;
    const present = await installedIn(sites);
    const installedFor = digestOf(python, present);
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(TIME_LIMIT_MS)]);
    await using installer = await Installer.open(
      await this.#host.python.uv(),
      executable,
      join(this.#folder, 'scratch'),
    );
    const pins = await installer.resolve(requirements, before.pins, present, signal);
    const isUsable = before.installedFor === installedFor;
    // A space that is full must be able to remove packages.
    const addsNothing = isUsable && pins.every((pin) => before.pins.includes(pin));
    const limit =
      quota && !addsNothing ? { room: await quota.room(), tooLarge: noRoom(quota.limit) } : undefined;
    // If the service is killed from here on, the next start puts the earlier list back.
    await writePackageList(this.#folder, { ...before, installedFor: undefined });
    try {
      // Empty the folder first, or wheels for another release of Python would be taken as installed.
      if (!isUsable) await installer.sync([], this.site, signal);
      await installer.sync(pins, this.site, signal, limit);
      await compileBytecode(executable, this.site, signal);
      const list = { requirements, pins, installedFor, bytes: await sizeOfFolder(this.site) };
      if (limit && list.bytes - before.bytes > Math.max(0, limit.room)) throw limit.tooLarge;
      await writePackageList(this.#folder, list);
      quota?.reserve(list.bytes);
      return list;
    } catch (error) {
      await installer
        .sync(isUsable ? before.pins : [], this.site, this.#closing.signal)
        .then(() => writePackageList(this.#folder, before))
        .catch(() => {});
      throw error;
    }
  }
}
