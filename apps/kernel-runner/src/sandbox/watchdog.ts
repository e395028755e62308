import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '@scratchwork/contracts';
import type { DiskQuota } from '../files/quota.ts';

const POLL_MS = 500;
/** After a slow check, the pause before the next is this multiple of its duration. */
const REST_FACTOR = 10;
const LONGEST_REST_MS = 5000;

interface Process {
  pid: number;
  parent: number;
  threads: number;
}

function readProc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function readProcess(pid: number): Process {
  const stat = readProc(pid, 'stat');
  // Parse from the last bracket, since the process chooses its own name and may put brackets in it.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { pid, parent: Number(fields[1]), threads: Number(fields[17]) };
}

/**
 * Returns a function that lists a process and its descendants. An unrelated process never becomes a descendant, so each
 * is read only once.
 */
function followFamily(root: number): () => Process[] {
  let strangers = new Set<number>();
  return () => {
    const pids = new Set(readdirSync('/proc').map(Number).filter(Number.isInteger));
    strangers = strangers.intersection(pids);
    const others = [...pids.difference(strangers)].map(readProcess);
    for (const { pid, parent } of others) {
      if (pid !== root && (parent === 0 || strangers.has(parent))) strangers.add(pid);
    }
    const children = Map.groupBy(others, ({ parent }) => parent);
    const family = new Set(others.filter(({ pid }) => pid === root));
    for (const member of family) for (const child of children.get(member.pid) ?? []) family.add(child);
    return [...family];
  };
}

function bytesIn(pid: number, file: string, field: RegExp): number {
  return Number(field.exec(readProc(pid, file))?.[1] ?? 0) * 1024;
}

function exceedsMemory(family: Process[], limit: number): boolean {
  const resident = (pid: number): number => bytesIn(pid, 'status', /^VmRSS:\s+(\d+)/m);
  const total = (measure: (pid: number) => number): number =>
    family.reduce((sum, { pid }) => sum + measure(pid), 0);
  // Resident size is quick to read but counts shared pages once per process, so confirm with the slower proportional
  // size (PSS).
  return (
    total(resident) > limit &&
    total((pid) => bytesIn(pid, 'smaps_rollup', /^Pss:\s+(\d+)/m) || resident(pid)) > limit
  );
}

async function poll(
  check: () => Promise<string | undefined> | string | undefined,
  signal: AbortSignal,
): Promise<string> {
  for (let rest = POLL_MS; ; ) {
    await sleep(rest, undefined, { signal });
    const started = performance.now();
    const breach = await check();
    if (breach) return breach;
    rest = Math.min(LONGEST_REST_MS, Math.max(POLL_MS, (performance.now() - started) * REST_FACTOR));
  }
}

/** Resolves to the quota that a server's processes have passed, once they have. Rejects when the signal aborts. */
export function watchQuotas(
  pid: number,
  quota: DiskQuota | undefined,
  settings: Settings,
  signal: AbortSignal,
): Promise<string> {
  const { max_tenant_processes: processes, max_tenant_memory_bytes: memory } = settings;
  const listFamily = followFamily(pid);
  const checkProcesses = (): string | undefined => {
    if (process.platform !== 'linux') return undefined;
    const family = listFamily();
    if (family.reduce((sum, { threads }) => sum + threads, 0) >= processes)
      return `the space's kernels reached the quota of ${processes} processes and threads`;
    return exceedsMemory(family, memory)
      ? `the space's kernels passed the memory quota of ${memory} bytes`
      : undefined;
  };
  const checkDisk = async (): Promise<string | undefined> =>
    (await quota?.isExceeded())
      ? `the space's files passed the disk quota of ${quota?.limit} bytes`
      : undefined;
  return Promise.race([poll(checkProcesses, signal), poll(checkDisk, signal)]);
}
