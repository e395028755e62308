// What can be read from the file. compose.long.test.ts runs it, but for the telemetry profile.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import root from '../../package.json' with { type: 'json' };

const read = (file: string): string => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const withDefaults = read('docker-compose.yml').replace(/\$\{\w+:-([^}]*)\}/g, '$1');
const compose = parse(withDefaults, { merge: true });
const services = Object.entries(compose.services);
const ours = services.filter(([, { image }]) => image.includes('COMPOSE_PROJECT_NAME'));

const namesOf = (isWanted): string[] => services.filter(([, one]) => isWanted(one)).map(([name]) => name);
const mountsOf = ({ volumes = [] }) => volumes.map((entry) => entry.split(':'));
const neighboursOf = (name: string): string[] =>
  namesOf(({ networks }) => networks?.some((one) => compose.services[name].networks.includes(one)));

test('only the gateway is published without a profile, and only the TLS proxy beyond loopback', () => {
  expect(namesOf(({ ports, profiles }) => ports && !profiles)).toEqual(['gateway']);
  expect(namesOf(({ ports }) => ports?.some((port) => !port.startsWith('127.0.0.1:')))).toEqual(['proxy']);
});

test('kernel-runner reaches no container but the gateway, and shares volumes only with what prepares them', () => {
  const runner = compose.services['kernel-runner'];
  expect(neighboursOf('kernel-runner')).toEqual(['gateway', 'kernel-runner']);
  expect(runner.networks.filter((name) => !compose.networks[name]?.internal)).toEqual(['packages']);
  const own = mountsOf(runner).map(([volume]) => volume);
  const sharers = namesOf((other) => mountsOf(other).some(([volume]) => own.includes(volume)));
  expect(sharers).toEqual(['init', 'notebooks-init', 'kernel-runner']);
});

test('only their users reach the stores', () => {
  expect(neighboursOf('postgres')).toEqual(['scratch-store', 'scene-ops', 'postgres']);
  expect(neighboursOf('redis')).toEqual(['gateway', 'scene-ops', 'redis']);
});

test.each(services)('%s is confined', (name, service) => {
  expect(service).toMatchObject({
    read_only: true,
    cap_drop: ['ALL'],
    mem_limit: expect.any(String),
    pids_limit: expect.any(Number),
  });
  expect(service).not.toHaveProperty('privileged');
  const loosened = ['seccomp', 'apparmor', 'systempaths'].map((what) => `${what}=unconfined`);
  expect(service.security_opt).toEqual([
    'no-new-privileges:true',
    ...(name === 'kernel-runner' ? loosened : []),
  ]);
});

test("our images are tagged with this version, so that `up` never starts an earlier release's", () => {
  expect(new Set(ours.map(([, { image }]) => image.split(':')[1]))).toEqual(new Set([root.version]));
});

test('volumes are mounted on empty folders of our user, since Docker copies the owner and the content', () => {
  const owned = /install -d -o node -g node ((?:.*\\\n)*.*)/
    .exec(read('infra/Dockerfile'))[1]
    .split(/[\s\\]+/);
  const targets = ours.flatMap(([, service]) => mountsOf(service)).map(([, target]) => target);
  expect(owned).toEqual(expect.arrayContaining(targets));
  expect(owned.filter((folder) => targets.some((target) => folder.startsWith(`${target}/`)))).toEqual([]);
});
