import { type ChildProcess, spawn } from 'node:child_process';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ToolError } from '@scratchwork/contracts';
import { readAddress, socketPath } from './address.ts';
import { type AttachReply, receive, type SupervisorNotice, send } from './protocol.ts';

const RETRY_MS = 15;
const ATTACH_LIMIT_MS = 60_000;

export interface Attachment {
  socket: Socket;
  reply: AttachReply;
  closed: Promise<unknown>;
}

type Listener = (notice: SupervisorNotice) => void;

async function knock(storageDir: string, onNotice: Listener): Promise<Attachment | undefined> {
  const address = readAddress(storageDir);
  if (!address) return undefined;
  const socket = connect(socketPath(address.runtimeDir, 'supervisor'));
  socket.setTimeout(ATTACH_LIMIT_MS, () => socket.destroy());
  const closed = new Promise((resolve) => socket.once('close', resolve));
  send(socket, { type: 'attach', secret: address.secret });
  return new Promise((resolve) => {
    void closed.then(() => resolve(undefined));
    receive<SupervisorNotice>(socket, (notice) => {
      if (notice.type !== 'attached') return onNotice(notice);
      socket.setTimeout(0);
      resolve({ socket, reply: notice, closed });
    });
  });
}

function startSupervisor(env: NodeJS.ProcessEnv, onFailure: (reason: string) => void): ChildProcess {
  const entryPoint = fileURLToPath(new URL('./main.ts', import.meta.url));
  // Detached and with no pipe of ours, so that it outlives this gateway and no client waits for it.
  const child = spawn(process.execPath, [entryPoint], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    windowsHide: true,
  });
  child.on('message', (code: string) => onFailure(code));
  child.on('error', (error: NodeJS.ErrnoException) => onFailure(String(error.code)));
  child.on('exit', (code, signal) => onFailure(signal ?? `exit code ${code}`));
  child.unref();
  return child;
}

/** Attaches to the storage directory's supervisor, starting one if none answers. */
export async function attach(
  storageDir: string,
  env: NodeJS.ProcessEnv,
  onNotice: Listener,
): Promise<Attachment> {
  const deadline = performance.now() + ATTACH_LIMIT_MS;
  let candidate: ChildProcess | undefined;
  let failure: string | undefined;
  try {
    while (failure === undefined && performance.now() < deadline) {
      const attachment = await knock(storageDir, onNotice);
      if (attachment) return attachment;
      candidate ??= startSupervisor(env, (reason) => {
        failure ??= reason;
      });
      await sleep(RETRY_MS);
    }
  } finally {
    if (candidate?.connected) candidate.disconnect();
  }
  if (failure) throw new ToolError('UNAVAILABLE', `The supervisor could not start (${failure}).`);
  throw new ToolError('UNAVAILABLE', 'The storage directory is held by a supervisor that does not answer.', {
    hint: 'Stop any Scratchwork that uses it as another user or from another container.',
  });
}
