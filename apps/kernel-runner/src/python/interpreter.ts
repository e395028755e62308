import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { z } from 'zod';

export const run = promisify(execFile);

const Interpreter = z.object({
  executable: z.string(),
  version: z.tuple([z.int(), z.int(), z.int()]),
  /** The folders of the environment and of the Python that it is built on. */
  prefixes: z.array(z.string()),
  /** The user's own site-packages, if it is in use. */
  userSite: z.string().nullable(),
  /** Where pip puts packages under a prefix. */
  sitePackages: z.string(),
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
