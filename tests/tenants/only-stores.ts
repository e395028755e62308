import { once } from 'node:events';
import { createServer } from 'node:net';
import { STORING_SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';

const hangsUp = createServer((socket) => socket.destroy())
  .listen(0, '127.0.0.1')
  .unref();
await once(hangsUp, 'listening');

/**
 * With auth on, a gateway starts every store, whatever its toolsets. In this environment it starts only those
 * named. The others count as run elsewhere and down, so a test that does need one fails.
 */
export function onlyStores(...needed) {
  return Object.fromEntries(
    STORING_SERVICES.filter((name) => !needed.includes(name)).flatMap((name) => {
      const { address, secret } = endpointVariables(name);
      return [
        [address, `http://127.0.0.1:${hangsUp.address().port}`],
        [secret, 'unused'],
      ];
    }),
  );
}
