import { existsSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { join, posix } from 'node:path';
import { REPOSITORY, shippedFiles, shippedMembers } from './workspace.ts';

/** Any string that may name a module of ours: in an import, a `new URL` or `import.meta.resolve`. */
const REFERENCE = /(['"`])(\.\.?\/[\w./-]+\.ts|@scratchwork\/[\w./-]+)\1/g;

export function releasedName(file: string): string {
  return file.replace(/\.ts$/, '.js');
}

/**
 * Makes JavaScript of a source file, line for line, so that stack traces still fit the source. Workspace
 * packages are named by relative paths, since an archive keeps no links in node_modules.
 */
export function transpiler(): (file: string, source: string) => string {
  const members = shippedMembers();
  const shipped = new Set(members.flatMap(shippedFiles));
  const exported = new Map(
    members.flatMap(({ folder, manifest }) =>
      Object.entries(manifest.exports ?? {}).map(
        ([subpath, target]) => [posix.join(manifest.name, subpath), posix.join(folder, target)] as const,
      ),
    ),
  );
  return (file, source) =>
    stripTypeScriptTypes(source).replace(REFERENCE, (whole, quote: string, specifier: string) => {
      const folder = posix.dirname(file);
      const isRelative = specifier.startsWith('.');
      const target = isRelative ? posix.join(folder, specifier) : exported.get(specifier);
      // Mere text, such as an example in a description.
      if (isRelative && !existsSync(join(REPOSITORY, target ?? ''))) return whole;
      if (!target || !shipped.has(target))
        throw new Error(`${file} names ${specifier}, which is not shipped.`);
      const path = releasedName(posix.relative(folder, target));
      return `${quote}${path.startsWith('.') ? '' : './'}${path}${quote}`;
    });
}
