import {
  type GetPromptResult,
  INVALID_PARAMS,
  type Prompt,
  ProtocolError,
} from '@modelcontextprotocol/server';
import { ALL_SPACES, quote } from '@scratchwork/contracts';
import type { ToolList } from '../tool-lists.ts';

type Arguments = Record<string, string | undefined>;

interface Job extends Prompt {
  /** The tools that the prompt's text names. The prompt is offered only if the connection has them all. */
  needs: string[];
  text: (given: Arguments) => string;
}

const WORKSPACE = { name: 'workspace', description: 'A workspace\'s name, or "personal"' };

const inWorkspace = (workspace: string | undefined): string =>
  workspace ? `\nPass workspace ${JSON.stringify(workspace)} in every call.` : '';

const JOBS: Job[] = [
  {
    name: 'catch_me_up',
    title: 'Catch me up',
    description: 'Sum up what has changed lately, and who changed it.',
    arguments: [{ name: 'since', description: 'An age such as 2d, or a time. A week by default' }, WORKSPACE],
    needs: ['list_work', 'scratch_read'],
    text: ({ since, workspace }) =>
      `Catch me up. Call list_work with ${JSON.stringify({ since: since || '7d', workspace: workspace || ALL_SPACES })}. ` +
      "Read the few items that matter most (a pad with scratch_read), passing each one's workspace. Then tell me in " +
      'a few lines what was decided, what changed and what is still open, with who did it. Link to each item that ' +
      'you read, if it has a url. Change nothing.',
  },
  {
    name: 'record_decision',
    title: 'Record this decision',
    description: 'Write a decision down with its reasons, where a later search will find it.',
    arguments: [
      { name: 'decision', description: 'What was decided. By default, what we just settled' },
      WORKSPACE,
    ],
    needs: ['search_all', 'scratch_append_cell', 'scratch_create'],
    text: ({ decision, workspace }) =>
      'Record a decision. First look with search_all for a pad on its subject. If there is one, add a cell with ' +
      'scratch_append_cell, and say in it which earlier decision it replaces, if any. Otherwise make a pad with ' +
      'scratch_create, with a title and a description. Tag the cell "decision". Give the date, what was decided, why, ' +
      'and what was ruled out. Invent no reasons: ask me if you lack them. Then tell me where it is.' +
      `${inWorkspace(workspace)}\n\nThe decision: ${decision || 'the one that we have just reached.'}`,
  },
  {
    name: 'analyse_file',
    title: 'Analyse this file',
    description:
      'Explore a data file with Python, and keep the analysis as a notebook that can be run again.',
    arguments: [
      { name: 'path', description: "The file's path in the space's folder", required: true },
      { name: 'question', description: 'What you want to know' },
      WORKSPACE,
    ],
    needs: [
      'write_data_file',
      'start_kernel',
      'execute_code',
      'stop_kernel',
      'create_notebook',
      'execute_notebook',
    ],
    text: ({ path, question, workspace }) =>
      `Analyse the file ${JSON.stringify(path)}. Kernels see only the space's folder, so if it is not there, copy it in ` +
      'with write_data_file. Explore it with start_kernel and execute_code: check its columns, types and gaps, and ' +
      'print summaries, not all rows. Keep the steps that matter with create_notebook, with the path in a cell tagged ' +
      '"parameters", and check with execute_notebook that it runs. Finish with stop_kernel, and tell me what you ' +
      'found, what is doubtful, and where the notebook is.' +
      `${inWorkspace(workspace)}\n\nThe question: ${question || 'what is in it, and what stands out?'}`,
  },
];

const jobsFor = (tools: ToolList): Job[] =>
  JOBS.filter(({ needs }) => needs.every((name) => tools.has(name)));

export function promptsFor(tools: ToolList): Prompt[] {
  return jobsFor(tools).map(({ needs, text, ...prompt }) => prompt);
}

export function findPrompt(tools: ToolList, name: string): Job {
  const job = jobsFor(tools).find((each) => each.name === name);
  if (!job) throw new ProtocolError(INVALID_PARAMS, `There is no prompt ${quote(name)} on this connection.`);
  return job;
}

export function getPrompt(tools: ToolList, name: string, given: Arguments = {}): GetPromptResult {
  const job = findPrompt(tools, name);
  const missing = job.arguments?.find((argument) => argument.required && !given[argument.name]);
  if (missing) throw new ProtocolError(INVALID_PARAMS, `${missing.name}: this prompt needs it.`);
  return {
    description: job.description,
    messages: [{ role: 'user', content: { type: 'text', text: job.text(given) } }],
  };
}
