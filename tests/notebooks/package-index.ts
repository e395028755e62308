import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MAKE = `
import io, json, os, sys, tarfile, zipfile
folder = sys.argv[1]
for name, version, needs, size in json.loads(sys.argv[2]):
    info = f"{name}-{version}.dist-info"
    files = {
        f"{name}/__init__.py": f"version = {version!r}",
        f"{name}/filler.bin": bytes(size),
        f"{info}/METADATA": f"Metadata-Version: 2.1\\nName: {name}\\nVersion: {version}\\n" + "".join(f"Requires-Dist: {each}\\n" for each in needs),
        f"{info}/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(os.path.join(folder, f"{name}-{version}-py3-none-any.whl"), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
setup = f"open({os.path.join(folder, 'RAN')!r}, 'w')".encode()
with tarfile.open(os.path.join(folder, "sourceonly-1.0.tar.gz"), "w:gz") as archive:
    entry = tarfile.TarInfo("sourceonly-1.0/setup.py")
    entry.size = len(setup)
    archive.addfile(entry, io.BytesIO(setup))
`;

const WHEELS = [
  ['greeter', '1.0', ['manners', 'six'], 0],
  ['greeter', '2.0', ['manners', 'six'], 0],
  ['manners', '1.0', [], 0],
  ['loner', '1.0', [], 0],
  ['bulky', '1.0', [], 6 * 1024 ** 2],
  ['vast', '1.0', [], 20 * 1024 ** 2],
];

/** A package index on loopback, behind a password. It has a few wheels, and one package that is only source. */
export async function startPackageIndex(python) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-index-'));
  // The environment has six, of which the resolver must still find that version.
  const six = execFileSync(python, ['-c', 'import six; print(six.__version__)']).toString().trim();
  execFileSync(python, ['-c', MAKE, folder, JSON.stringify([...WHEELS, ['six', six, [], 0]])]);
  const server = createServer(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa('operator:swordfish')}`) return response.writeHead(401).end();
    const [, kind, name] = url.split('/');
    if (kind === 'files') return response.end(readFileSync(join(folder, name)));
    const files = readdirSync(folder).filter((file) => file.startsWith(`${name}-`));
    response.writeHead(files.length > 0 ? 200 : 404, { 'content-type': 'text/html' });
    response.end(files.map((file) => `<a href="/files/${file}">${file}</a>`).join(''));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    folder,
    url: `http://operator:swordfish@127.0.0.1:${server.address().port}/simple`,
    hasRunCode: () => readdirSync(folder).includes('RAN'),
    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
