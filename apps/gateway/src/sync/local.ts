import { randomUUID } from 'node:crypto';
import {
  type Caller,
  ensureWorkspace,
  type JsonObject,
  type SyncRoute,
  workspacesNamed,
} from '@scratchwork/contracts';
import { Authenticator } from '../auth/authenticator.ts';
import type { GatewayOptions } from '../gateway.ts';
import { Services } from '../services.ts';
import { Memberships } from '../spaces/memberships.ts';
import { Spaces } from '../spaces/spaces.ts';
import { answerSync } from './answer.ts';

export interface LocalSync extends Disposable {
  answer(route: SyncRoute, input: JsonObject): Promise<unknown>;
  /** With auth off, creates the workspace if need be, as `--workspace` does over stdio. */
  ensureWorkspace(name: string): Promise<void>;
}

/** As much of a gateway as a sync on this machine needs. Like stdio, it opens no port and acts as the first tenant. */
export async function openLocalSync({
  settings,
  locate,
  log,
}: Omit<GatewayOptions, 'version'>): Promise<LocalSync> {
  const auth = await Authenticator.open(settings, log);
  const services = new Services(locate, auth, log);
  const spaces = new Spaces(new Memberships(services));
  const caller = (): Caller => ({ ...auth.first, requestId: randomUUID() });
  return {
    answer: (route, input) => answerSync(route, input, { services, spaces, options: caller() }),
    ensureWorkspace: async (name) => {
      if (workspacesNamed(await spaces.memberships.of(caller()), name).length > 0) return;
      await services.call(ensureWorkspace, { name }, caller());
      spaces.memberships.forget();
    },
    [Symbol.dispose]: () => {
      services.close();
      auth.close();
    },
  };
}
