import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';

export const run = promisify(execFile);

/** A program of a virtual environment. */
export function programIn(environment: string, name: string): string {
  return process.platform === 'win32'
    ? join(environment, 'Scripts', `${name}.exe`)
    : join(environment, 'bin', name);
}

const Interpreter = z.object({
  executable: z.string(),
  version: z.tuple([z.int(), z.int(), z.int()]),
  /** The folders of the environment and of the Python that it is built on. */
  prefixes: z.array(z.string()),
  /** The user's own site-packages, if it is in use. */
  userSite: z.string().nullable(),
  /** Where pip puts packages under a prefix. */
  sitePackages: z.string(),
  /** The folders that its packages are in. */
  sites: z.array(z.string()),
  hasJupyter: z.boolean(),
});
export type Interpreter = z.output<typeof Interpreter>;

const DESCRIBE = `
import sys
sys.path = [entry for entry in sys.path if entry]
import importlib.util, json, os, site, sysconfig
print(json.dumps({
    "executable": sys.executable,
    "version": sys.version_info[:3],
    "prefixes": [sys.prefix, sys.base_prefix],
    "userSite": site.USER_SITE if site.USER_SITE in sys.path else None,
    "sitePackages": os.path.relpath(sysconfig.get_path("purelib"), sysconfig.get_path("data")),
    "sites": [path for path in sys.path if path.endswith("-packages")],
    "hasJupyter": importlib.util.find_spec("jupyter_server") is not None,
}))
`;

/** Resolves to undefined if the command is missing or is no Python 3. */
export async function inspectInterpreter(command: string): Promise<Interpreter | undefined> {
  try {
    const { stdout } = await run(command, ['-E', '-c', DESCRIBE], { timeout: 60_000 });
    return Interpreter.parse(JSON.parse(stdout));
  } catch {
    return undefined;
  }
}
