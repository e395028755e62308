import {
  badArgument,
  fetchOutput,
  type InputOf,
  keepReply,
  manageAsyncJob,
  type OutputOf,
  readOutput,
  ToolError,
} from '@scratchwork/contracts';
import { plainText } from '@scratchwork/ipynb';
import type { Handler } from '@scratchwork/service-kit';
import { readWholeCharacters } from '../files/utf8.ts';
import type { JobRecord } from '../jobs/job.ts';
import type { Waiting } from '../jobs/waiting.ts';
import { cancelled } from '../kernels/stop.ts';
import { REPLY_CHARACTERS } from '../outputs/view.ts';
import type { Space } from '../space.ts';
import { pageSize } from './data-files.ts';
import { present } from './present.ts';
import type { Implement } from './scope.ts';

type Reply = OutputOf<typeof manageAsyncJob>;

const LISTED_JOBS = 50;
const LOG_LINES = 100;
/** Long enough for a kernel that ignores the interrupt to be dealt with. */
const CANCEL_WAIT_SECONDS = 10;

function lastLines(log: string, count: number): string {
  const lines = plainText(log).split(/(?<=\n)/);
  return lines
    .slice(Math.max(0, lines.length - count))
    .join('')
    .slice(-REPLY_CHARACTERS)
    .toWellFormed();
}

function cleanUp({ jobs }: Space, id: string | undefined): Reply {
  if (id !== undefined && 'job' in jobs.find(id))
    throw new ToolError('CONFLICT', 'The job has not ended.', { hint: 'Cancel it first.' });
  return { removed: jobs.forget(({ job_id }) => id === undefined || job_id === id) };
}

async function manage(
  { action, job_id: id, log_tail, wait }: InputOf<typeof manageAsyncJob>,
  space: Space,
  waiting: Waiting,
): Promise<Reply> {
  const { jobs } = space;
  if (action === 'cleanup') return cleanUp(space, id);
  if (action === 'list') {
    const all = jobs.list();
    return { jobs: all.slice(0, LISTED_JOBS), total: all.length };
  }
  if (id === undefined) throw badArgument(['job_id'], `required for ${action}, but missing.`);
  const before = jobs.find(id);
  if ('job' in before) {
    if (action === 'cancel') before.job.stop(cancelled('The job was cancelled.'));
    const seconds = wait ?? (action === 'cancel' ? CANCEL_WAIT_SECONDS : 0);
    if (seconds > 0) await waiting.forEnd(before, seconds * 1000);
  }
  const found = jobs.find(id);
  const { summary, log }: JobRecord =
    'job' in found ? { summary: { ...found.job.summary }, log: found.job.log } : found;
  // So that a restart cannot take back progress that was reported.
  await jobs.written();
  if (action === 'logs') return { ...summary, logs: lastLines(log, log_tail ?? LOG_LINES) };
  const result = 'job' in found ? await found.work.snapshot() : found.result;
  const logs = log_tail ? lastLines(log, log_tail) : undefined;
  if (!result) return { ...summary, logs };
  const { images, ...presented } = await present(space, result, { summary, logs });
  return { ...summary, result: presented, logs, images };
}

export function jobHandlers(implement: Implement): Handler[] {
  return [
    implement(manageAsyncJob, manage),

    implement(readOutput, async ({ output_id, offset = 0, limit }, { outputs, images }) => {
      const output = outputs.find(output_id);
      const { mimeType: mime_type, size } = output;
      if (mime_type !== 'text/plain')
        return { output_id, mime_type, size, images: await images.of([{ output_id }], {}) };
      const { bytes, end } = await readWholeCharacters(output, offset, pageSize(limit));
      return {
        output_id,
        mime_type,
        size,
        text: bytes.toString(),
        next_offset: end < size ? end : undefined,
      };
    }),

    implement(keepReply, async ({ text }, { outputs }) => ({
      output_id: await outputs.keep(Buffer.from(text), 'text/plain'),
    })),

    implement(fetchOutput, async ({ output_id }, { outputs }) => {
      const output = outputs.find(output_id);
      return { mime_type: output.mimeType, data: (await output.read(0, output.size)).toString('base64') };
    }),
  ];
}
