import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mountsOf, neighboursOf, readCompose } from './compose-file.ts';

const compose = readCompose();
const services = Object.entries(compose.services);
const dockerfile = readFileSync(new URL('../../infra/Dockerfile', import.meta.url), 'utf8');

test('only the gateway is published, or under a profile its proxy and views on loopback', () => {
  const published = (isWanted) =>
    services
      .filter(([, service]) => service.ports?.some((port) => isWanted(service, port)))
      .map(([name]) => name);
  expect(published(({ profiles }) => !profiles)).toEqual(['gateway']);
  expect(published((_, port) => !port.startsWith('127.0.0.1:'))).toEqual(['gateway', 'proxy']);
});

test('kernel-runner has no route but to the gateway, and shares no volume but that of its secret', () => {
  const runner = compose.services['kernel-runner'];
  expect(neighboursOf(compose, 'kernel-runner')).toEqual(['gateway', 'kernel-runner']);
  expect(runner.networks.filter((name) => !compose.networks[name]?.internal)).toEqual([]);
  const own = mountsOf(runner).map(({ volume }) => volume);
  const sharers = services.filter(([, other]) => mountsOf(other).some(({ volume }) => own.includes(volume)));
  expect(sharers.map(([name]) => name)).toEqual(['init', 'kernel-runner']);
});

test('only their users reach the stores', () => {
  expect(neighboursOf(compose, 'postgres')).toEqual(['scene-ops', 'postgres']);
  expect(neighboursOf(compose, 'redis')).toEqual(['gateway', 'scratch-store', 'scene-ops', 'redis']);
});

test.each(services)('%s is confined', (name, service) => {
  expect(service).toMatchObject({ read_only: true, cap_drop: ['ALL'] });
  expect(service).not.toHaveProperty('privileged');
  const loosened = ['seccomp', 'apparmor', 'systempaths'].map((what) => `${what}=unconfined`);
  expect(service.security_opt).toEqual([
    'no-new-privileges:true',
    ...(name === 'kernel-runner' ? loosened : []),
  ]);
});

const owned = /install -d -o node -g node ((?:.*\\\n)*.*)/.exec(dockerfile)[1].split(/[\s\\]+/);
const ours = services.map(([, service]) => service).filter(({ image }) => image.startsWith('scratchwork-'));

test('no volume is mounted on a folder with content, which Docker would copy into it', () => {
  const targets = ours.flatMap(mountsOf).map(({ target }) => target);
  expect(owned.filter((folder) => targets.some((target) => folder.startsWith(`${target}/`)))).toEqual([]);
});

test('our images run as a user who owns the folders that volumes are mounted on', () => {
  for (const service of ours) {
    const stage = dockerfile.split(/^FROM .* AS /m).find((text) => text.startsWith(service.image.slice(12)));
    expect(stage.match(/^USER .*/gm)).toEqual(['USER 1000:1000']);
    expect(owned).toEqual(expect.arrayContaining(mountsOf(service).map(({ target }) => target)));
  }
});
