import { readdir } from 'node:fs/promises';

/** Normalises a package's name the way that the package index does. */
export function canonicalName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

/** The versions of the packages in these folders, by name. It reads only names, since a kernel may have written them. */
export async function installedIn(sites: readonly string[]): Promise<Map<string, string>> {
  const versions = new Map<string, string>();
  for (const site of sites.toReversed()) {
    for (const entry of await readdir(site).catch(() => [])) {
      const [, name, version] = /^([a-z\d][\w.]*)-(\d[\w.+!]*)\.dist-info$/i.exec(entry) ?? [];
      if (name && version) versions.set(canonicalName(name), version);
    }
  }
  return versions;
}
