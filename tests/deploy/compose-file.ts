import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export interface ComposeService {
  image: string;
  command: string | string[];
  build?: { target: string; args?: Record<string, string> };
  profiles?: string[];
  environment?: Record<string, string | number>;
  networks?: string[];
  ports?: string[];
  volumes?: string[];
  depends_on?: Record<string, { condition: string }>;
  healthcheck?: { test?: string[] };
  [key: string]: unknown;
}

export interface Compose {
  services: Record<string, ComposeService>;
  networks: Record<string, { internal?: boolean } | null>;
}

/** docker-compose.yml, with its variables filled in as Compose would from an `.env` file. */
export function readCompose(variables: Record<string, string> = {}): Compose {
  const fill = (text: string): string =>
    text.replace(/\$\$|\$\{(\w+):-([^}]*)\}/g, (_, name, fallback) =>
      name ? variables[name] || fallback : '$',
    );
  const source = readFileSync(new URL('../../docker-compose.yml', import.meta.url), 'utf8');
  return parse(source, (_, value) => (typeof value === 'string' ? fill(value) : value), { merge: true });
}

export function commandOf({ command }: ComposeService): string[] {
  return Array.isArray(command) ? command : command.split(' ').map((word) => (word === '""' ? '' : word));
}

/** The named volumes, leaving out files of the checkout. */
export function mountsOf({ volumes = [] }: ComposeService): { volume: string; target: string }[] {
  return volumes
    .map((entry) => entry.split(':'))
    .map(([volume = '', target = '']) => ({ volume, target }))
    .filter(({ volume }) => !volume.startsWith('.'));
}

/** The port that a container listens on, if any. */
export function portOf(service: ComposeService): string | undefined {
  return service.environment?.PORT?.toString() ?? / (?:-p|--port) (\d+)/.exec(String(service.command))?.[1];
}

export function neighboursOf({ services }: Compose, name: string): string[] {
  const own = services[name]?.networks ?? [];
  return Object.keys(services).filter((other) => services[other]?.networks?.some((one) => own.includes(one)));
}
