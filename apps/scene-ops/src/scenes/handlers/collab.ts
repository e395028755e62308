import { Readable } from 'node:stream';
import { REST } from '@scratchwork/contracts';
import { type Handler, implement, implementTransfer, type Transfer } from '@scratchwork/service-kit';
import { roomOf, takeSeat } from '../live/seats.ts';
import type { Parts } from '../parts.ts';
import { readAsset, storeAsset } from './assets.ts';

export function collabHandlers(parts: Parts): Handler[] {
  const { database, policy, rooms } = parts;
  return [
    implement(REST.getRoom.operation, (name, caller) =>
      database.read(async (session) => {
        const { scene } = await policy.scene(session, caller, name);
        return roomOf(session.db, scene);
      }),
    ),
    implement(REST.joinRoom.operation, ({ sceneId, workspaceId }, caller) =>
      database.write(async (session) => {
        const { scene } = await policy.scene(session, caller, { sceneId, workspaceId });
        const { clientId } = await takeSeat(session.db, sceneId, caller.principal);
        rooms.announce(session, sceneId);
        return { ...(await roomOf(session.db, scene)), clientId };
      }),
    ),
    implement(REST.movePointer.operation, async ({ sceneId, workspaceId, ...pointer }, caller) => {
      await database.read((session) => policy.scene(session, caller, { sceneId, workspaceId }));
      rooms.point(sceneId, { ...pointer, type: 'pointer', userId: caller.principal });
      return {};
    }),
    implement(REST.uploadAsset.operation, (input, caller) => storeAsset(parts, caller, input)),
  ];
}

export function collabTransfers(parts: Parts): Transfer[] {
  return [
    implementTransfer(REST.sceneEvents.operation, async ({ clientId, ...name }, caller) => ({
      result: {},
      body: await parts.rooms.listen(caller, name, clientId),
    })),
    implementTransfer(REST.getAsset.operation, async (name, caller) => {
      const { mimeType, size, data } = await readAsset(parts, caller, name);
      return { result: { mimeType, size }, body: Readable.from(data) };
    }),
  ];
}
