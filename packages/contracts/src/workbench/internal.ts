import { z } from 'zod';
import { images, PadResult } from '../notebooks/entities.ts';
import { Seconds } from '../notebooks/inputs.ts';
import { defineOperation } from '../operation.ts';
import { Backlink, PadLink, SearchHit } from '../pads/entities.ts';
import { Id } from '../pads/inputs.ts';
import { scratchRead, scratchSearch } from '../pads/pad-tools.ts';

/** Runs those of the cells that are in the kernel's language. `created_at` tells a pad from an earlier namesake. */
export const runPad = defineOperation({
  name: 'run_pad',
  service: 'kernel-runner',
  effect: 'write',
  input: z.object({
    scratch_id: Id,
    created_at: z.string(),
    cells: z
      .array(z.object({ cell_id: Id, language: z.string(), content: z.string(), fingerprint: z.string() }))
      .min(1),
    /** The caller named these cells, so none may be skipped. */
    are_named: z.boolean(),
    kernel_id: z.string().optional(),
    timeout: Seconds,
  }),
  output: PadResult.extend({ images }),
});

/** Waits again for a run that answered "running". Leaving does not cancel it. */
export const followPadRun = defineOperation({
  name: 'follow_pad_run',
  service: 'kernel-runner',
  effect: 'read',
  input: z.object({ scratch_id: Id, job_id: z.string() }),
  output: runPad.output,
});

/**
 * `scratch_search` with one hit for each pad, its best, so that a long pad cannot crowd out the others.
 * It also finds evicted pads, whose hits have `evicted`.
 */
export const searchPads = defineOperation({
  name: 'search_pads',
  service: 'scratch-store',
  effect: 'read',
  input: scratchSearch.input.pick({ query: true, limit: true }),
  output: scratchSearch.output.extend({
    hits: z.array(SearchHit.extend({ evicted: z.literal(true).optional() })),
  }),
});

/** Best first. `score` is the share of the words found; `unsearched` tells what was left out. */
export const searchNotebooks = defineOperation({
  name: 'search_notebooks',
  service: 'kernel-runner',
  effect: 'read',
  input: z.object({ words: z.array(z.string()), limit: z.int().min(1) }),
  output: z.object({
    hits: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        snippet: z.string(),
        cell_index: z.int().optional(),
        score: z.number(),
      }),
    ),
    unsearched: z.string().optional(),
  }),
});

/** `scratch_read` for the gateway's own use. The caller never sees the text, so it does not count as their read. */
export const loadPad = defineOperation({
  name: 'load_pad',
  service: 'scratch-store',
  effect: 'read',
  input: scratchRead.input,
  output: scratchRead.output,
});

/** The links in the cells that `scratch_read` would give, as far as they lead to pads, and the pads that link here. */
export const readPadLinks = defineOperation({
  name: 'read_pad_links',
  service: 'scratch-store',
  effect: 'read',
  input: scratchRead.input,
  output: z.object({
    /** Where its relative links start, as it is spelt. */
    folder: z.string(),
    /** `isOutdated`: only a former name of the pad matches, so any other item that has the name comes first. */
    links: z.array(PadLink.extend({ since: z.number(), isOutdated: z.boolean().optional() })),
    /** `embeds` are given for a pad that only embeds this one, and so may mean a diagram of the same name. */
    backlinks: z.array(
      Backlink.extend({ embeds: z.array(z.object({ to: z.string(), since: z.number() })).optional() }),
    ),
    warnings: z.array(z.string()),
  }),
});

/**
 * In one write, leaves each of these cells with one output cell after it, or with none if its text is empty.
 * `kept` are the output cells left as they were, since someone changed them after the caller last read them.
 */
export const saveOutputs = defineOperation({
  name: 'save_outputs',
  service: 'scratch-store',
  effect: 'write',
  input: z.object({ scratch_id: Id, outputs: z.array(z.object({ cell_id: Id, text: z.string() })) }),
  output: z.object({ kept: z.array(z.string()) }),
});
