import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readJsonFile, writeFileDurably } from '@scratchwork/service-kit';

/** The packages that a space has asked for, and the versions that they resolved to. */
export interface PackageList {
  requirements: string[];
  /** `name==version` for all that is installed for the space, dependencies included. */
  pins: string[];
  /** A digest of the Python that they were installed for. Absent until they are, as after a restore. */
  installedFor?: string;
  bytes: number;
}

export const packagesIn = (spaceFolder: string): string => join(spaceFolder, 'packages');

export function readPackageList(folder: string): PackageList {
  const stored = readJsonFile(join(folder, 'list.json'), 'list of packages') as PackageList | undefined;
  return stored ?? { requirements: [], pins: [], bytes: 0 };
}

export async function writePackageList(folder: string, list: PackageList): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFileDurably(join(folder, 'list.json'), `${JSON.stringify(list, null, 1)}\n`);
}
