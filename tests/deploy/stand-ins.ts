import { cpSync, realpathSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Shell, which } from './shell.ts';

/** For each stage of stand-ins/Dockerfile, its packages from conda-forge and the images that it stands in for. */
const STAND_INS = {
  node: { packages: 'nodejs=24', images: ['library/node:24-bookworm', 'library/node:24-bookworm-slim'] },
  redis: { packages: '', images: ['library/redis:7.4-bookworm'] },
  postgres: {
    packages: 'postgresql=17 pgvector',
    images: ['library/postgres:17-bookworm', 'pgvector/pgvector:pg17'],
  },
  caddy: { packages: 'caddy', images: ['library/caddy:2.10-alpine'] },
};

/** Makes the stand-ins under the official images' names. After the first time, every layer is cached. */
export async function buildStandIns(sh: Shell): Promise<void> {
  await sh(`podman image exists localhost/stand-in-debian ||
    mmdebstrap --variant=minbase --include=ca-certificates bookworm - | podman import - localhost/stand-in-debian`);
  await using context = await mkdtempDisposable(join(tmpdir(), 'sw-stand-ins-'));
  cpSync(join(import.meta.dirname, 'stand-ins'), context.path, { recursive: true });
  cpSync(realpathSync(which('micromamba') ?? ''), join(context.path, 'micromamba'));
  cpSync(realpathSync('/etc/ssl/certs/ca-certificates.crt'), join(context.path, 'authorities.crt'));
  for (const [stage, { packages, images }] of Object.entries(STAND_INS)) {
    const tags = images.map((image) => `--tag docker.io/${image}`).join(' ');
    await sh(
      `podman build --format docker --pull=never --target ${stage} --build-arg 'PACKAGES=${packages}' ${tags} '${context.path}'`,
    );
  }
}
