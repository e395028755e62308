import {
  followPadRun,
  type PadResult,
  quote,
  runPad,
  searchNotebooks,
  ToolError,
} from '@scratchwork/contracts';
import type { Handler } from '@scratchwork/service-kit';
import { Job } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { PadRun } from '../runs/pad.ts';
import { planPadRun } from '../runs/pad-plan.ts';
import { search } from '../search/search.ts';
import { present } from './present.ts';
import type { Implement } from './scope.ts';

function findRun(jobs: Jobs, jobId: string, scratchId: string): ReturnType<Jobs['find']> {
  const found = jobs.find(jobId);
  if (('job' in found ? found.job : found).summary.scratch_id === scratchId) return found;
  throw new ToolError('NOT_FOUND', `The job ${quote(jobId)} is no run of the pad ${quote(scratchId)}.`);
}

/** What the gateway composes the workbench's tools from. */
export function bridgeHandlers(implement: Implement): Handler[] {
  return [
    implement(runPad, async (request, space, waiting) => {
      const plan = await waiting.forPython(planPadRun(space, request));
      const { kernel, cells, scratchId: scratch_id } = plan;
      kernel.checkRoom();
      const job = new Job({ kind: 'pad', kernel_id: kernel.id, scratch_id, cell_count: cells.length });
      const entry = space.jobs.start(job, new PadRun(job, space, plan));
      const result = await waiting.forResult(space.jobs, entry, 'sync');
      return present(space, result);
    }),

    implement(followPadRun, async ({ scratch_id, job_id }, space, waiting) => {
      const before = findRun(space.jobs, job_id, scratch_id);
      if ('job' in before) await waiting.forEnd(before);
      const found = space.jobs.find(job_id);
      const result = ('job' in found ? await found.work.snapshot() : found.result) as PadResult | undefined;
      if (result) return present(space, result);
      const error = 'summary' in found ? found.summary.error : undefined;
      throw new ToolError('UNAVAILABLE', error?.message ?? 'The run left no result.', { hint: error?.hint });
    }),

    implement(searchNotebooks, search),
  ];
}
