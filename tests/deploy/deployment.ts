import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { REPOSITORY } from '../cli/helpers.ts';
import type { Engine } from './engine.ts';
import { type Shell, shell } from './shell.ts';

/** An operator's clone, in which commands are typed as the docs give them. */
export class Deployment {
  readonly sh: Shell;
  readonly #engine: Engine;
  readonly #folder = mkdtempSync(join(tmpdir(), 'sw-compose-'));

  constructor(engine: Engine) {
    this.#engine = engine;
    const inherited = Object.entries(engine.env).filter(([name]) => !name.startsWith('COMPOSE_'));
    // A project of its own, so that `down --volumes` cannot touch a real deployment on this machine.
    const sh = shell(
      { ...Object.fromEntries(inherited), COMPOSE_PROJECT_NAME: 'scratchwork-test' },
      this.#folder,
    );
    this.sh = (script) => sh(`docker() { command ${engine.command} "$@"; }\n${script}`);
    this.setVariables({});
  }

  /** Replaces the source, as `git pull` would, with that of a commit or else of the working tree. */
  async checkOut(commit?: string): Promise<void> {
    const archive = commit
      ? `git archive ${commit}`
      : 'git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T -';
    await this.sh(`rm -rf ./* && (cd '${REPOSITORY}' && ${archive}) | tar -x`);
  }

  write(file: string, text: string): void {
    mkdirSync(dirname(join(this.#folder, file)), { recursive: true });
    writeFileSync(join(this.#folder, file), text);
  }

  /** Writes `.env`, with the line that the docs ask for under Podman. */
  setVariables(variables: Record<string, string>): void {
    const all = {
      ...(this.#engine.command === 'podman' && { SCRATCHWORK_UNMASK: 'unmask=ALL' }),
      ...variables,
    };
    this.write(
      '.env',
      Object.entries(all)
        .map(([name, value]) => `${name}=${value}\n`)
        .join(''),
    );
  }

  async up(flags = ''): Promise<void> {
    await this.sh(`docker compose up --detach --wait ${flags} || { docker compose logs --tail 8; exit 1; }`);
  }

  exec(container: string, command: string): Promise<string> {
    return this.sh(`docker compose exec -T ${container} ${command}`);
  }

  /** What the engine says of each container, those that have ended too. */
  async inspect(service = '') {
    const found = JSON.parse(await this.sh(`docker inspect $(docker compose ps --all --quiet ${service})`));
    return found.map((one) => ({ ...one, service: one.Config.Labels['com.docker.compose.service'] }));
  }

  async remove(): Promise<void> {
    await this.sh("docker compose --profile '*' down --volumes --remove-orphans --timeout 1");
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
