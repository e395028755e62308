import { randomUUID } from 'node:crypto';
import { rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DEFAULT_IDENTITY,
  embeddingStatus,
  SERVICES,
  type ServiceName,
  type Settings,
  ToolError,
} from '@scratchwork/contracts';
import { type ServiceClient, writeFileDurably } from '@scratchwork/service-kit';
import { checkPython, checkSandbox } from './notebook-checks.ts';
import { missingBuilds } from './platform.ts';
import { prepareStorage } from './storage.ts';
import { externalEndpoints } from './supervisor/services.ts';

export interface CheckContext {
  settings: Settings;
  services: ServiceClient;
  /** Tells of a long wait. */
  progress: (message: string) => void;
}

export interface Check {
  name: string;
  /** Resolves to what it found, or throws a `ToolError` that says what is wrong. */
  run: (context: CheckContext) => Promise<string>;
  fix: string;
  /** If it fails, the checks after it could only fail for the same reason. */
  isPrerequisite?: boolean;
}

const MIN_FREE_BYTES = 100e6;
const ANSWER_LIMIT_MS = 60_000;
const MODEL_POLL_MS = 250;
const SEARCH_IS_OFF = 'not needed, since semantic search is off';

async function checkPlatform({ settings }: CheckContext): Promise<string> {
  const missing = missingBuilds(settings);
  if (missing) throw missing;
  return `${process.platform} on ${process.arch}, Node ${process.versions.node}`;
}

async function checkStorage({ settings }: CheckContext): Promise<string> {
  if (externalEndpoints().size === SERVICES.length) return 'not needed, since every service runs elsewhere';
  const folder = prepareStorage(settings.storage_dir);
  const probe = join(folder, `.doctor-${randomUUID()}`);
  await writeFileDurably(probe, 'probe').catch(({ code }: NodeJS.ErrnoException) => {
    throw new ToolError('CONFIG_ERROR', `${folder} cannot be written to (${code}).`);
  });
  await rm(probe);
  const { bavail, bsize } = await statfs(folder);
  const found = `${folder}, ${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
  if (bavail * bsize < MIN_FREE_BYTES) throw new ToolError('CAPACITY_LIMIT_REACHED', `${found}.`);
  return found;
}

async function checkModel({ settings, services, progress }: CheckContext): Promise<string> {
  if (!settings.enable_semantic_search) return SEARCH_IS_OFF;
  const caller = { ...DEFAULT_IDENTITY, requestId: 'doctor' };
  for (let reported = ''; ; await sleep(MODEL_POLL_MS)) {
    const status = await services.call(embeddingStatus, {}, caller);
    if (status.state === 'ready') return `${settings.embedding_model}, ${status.dimensions} dimensions`;
    if (status.state === 'failed') throw new ToolError('UNAVAILABLE', status.reason);
    if (status.state === 'downloading' && status.reason !== reported) progress(status.reason);
    reported = status.reason;
  }
}

function serviceCheck(name: ServiceName): Check {
  const run = async ({ services }: CheckContext): Promise<string> => {
    const addresses = await services.addresses(name);
    for (const address of addresses) {
      const problem = await services.problem(name, AbortSignal.timeout(ANSWER_LIMIT_MS), address);
      if (problem !== undefined)
        throw new ToolError('UNAVAILABLE', addresses.length > 1 ? `${address}: ${problem}` : problem);
    }
    return 'answers';
  };
  const fix = 'Read its log lines above. If a module is missing, delete node_modules and start again.';
  return { name, run, fix };
}

export const CHECKS: readonly Check[] = [
  { name: 'platform', run: checkPlatform, fix: 'Use another machine.' },
  {
    name: 'storage',
    run: checkStorage,
    fix: 'Give --storage-dir a folder that you can write to, on a disk with room.',
    isPrerequisite: true,
  },
  // The model's check covers the embedding service.
  ...SERVICES.filter((name) => name !== 'embedding').map(serviceCheck),
  {
    name: 'model',
    run: checkModel,
    fix:
      'Check --embedding-model and --embedding-device. Behind a firewall, set HTTPS_PROXY or HF_ENDPOINT, ' +
      'or name a local folder. --enable-semantic-search false does without a model.',
  },
  {
    name: 'python',
    run: checkPython,
    fix: 'Install Python 3.11 to 3.14 with venv, and check --python, --kernel-packages and the package index.',
  },
  {
    name: 'sandbox',
    run: checkSandbox,
    fix: 'On Linux, install bubblewrap 0.8 or later and allow unprivileged user namespaces. --kernel-sandbox none does without isolation.',
  },
];
