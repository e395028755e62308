import type { JsonObject } from '@scratchwork/contracts';
import { DECISION, FLOWCHART, FOLLOW_UP, LOAD, NORTH_TOTAL, PEEK, SUM } from './material.ts';

/** Resolves to all the text of the reply, and throws unless that holds `expected`. */
export type Step = (name: string, args: JsonObject, expected?: string) => Promise<string>;
type Script = (step: Step) => Promise<unknown>;

/** Each server takes the shortest way that we found, with the default form of its replies. */
export interface Job {
  name: string;
  scratchwork: Script;
  basicMemory?: Script;
  jupyter?: Script;
}

const md = (content: string): JsonObject => ({ language: 'md', content });

export const JOBS: Job[] = [
  {
    name: 'Record a decision (search, write, add to it)',
    async scratchwork(step) {
      await step('search_all', { query: DECISION.title });
      const made = await step('scratch_create', {
        metadata: { title: DECISION.title },
        cells: [md(DECISION.text)],
      });
      await step('scratch_append_cell', {
        scratch_id: JSON.parse(made).scratchpad.scratch_id,
        cell: md(FOLLOW_UP),
      });
    },
    async basicMemory(step) {
      await step('search_notes', { query: DECISION.title });
      await step(
        'write_note',
        { title: DECISION.title, content: DECISION.text, directory: 'notes' },
        'Created',
      );
      await step(
        'edit_note',
        { identifier: DECISION.title, operation: 'append', content: FOLLOW_UP },
        'Edited',
      );
    },
  },
  {
    name: 'Catch up (list what changed, read the latest)',
    async scratchwork(step) {
      const { items } = JSON.parse(await step('list_work', { since: '7d' }, DECISION.title));
      await step('scratch_read', { scratch_id: items[0].id }, FOLLOW_UP);
    },
    async basicMemory(step) {
      await step('recent_activity', { timeframe: '7d' }, DECISION.title);
      await step('read_note', { identifier: DECISION.title }, FOLLOW_UP);
    },
  },
  {
    name: 'Correct a note (search, read, edit)',
    async scratchwork(step) {
      const [{ id, cell_id }] = JSON.parse(await step('search_all', { query: 'invoice retries' })).hits;
      await step('scratch_read', { scratch_id: id }, '3 times');
      await step('scratch_edit_cell', {
        scratch_id: id,
        ...(cell_id ? { cell_id } : { index: 0 }),
        old_string: '3 times',
        new_string: '5 times',
      });
    },
    async basicMemory(step) {
      const identifier = 'Invoice retries';
      await step('search_notes', { query: 'invoice retries' }, identifier);
      await step('read_note', { identifier }, '3 times');
      await step(
        'edit_note',
        { identifier, operation: 'find_replace', find_text: '3 times', content: '5 times' },
        'Edited',
      );
    },
  },
  {
    name: 'Analyse a file (look, keep a notebook that has run, stop)',
    async scratchwork(step) {
      const { kernel_id } = JSON.parse(await step('start_kernel', {}));
      await step('execute_code', { kernel_id, code: PEEK }, 'region,amount');
      await step('create_notebook', { path: 'sales.ipynb', cells: [{ source: LOAD }, { source: SUM }] });
      await step('execute_notebook', { path: 'sales.ipynb', kernel_id }, NORTH_TOTAL);
      await step('stop_kernel', { kernel_id });
    },
    async jupyter(step) {
      const notebook_name = 'sales';
      await step('use_notebook', {
        notebook_name,
        notebook_path: 'sales.ipynb',
        mode: 'create',
        kernel_id: 'NEW',
      });
      await step('execute_code', { code: PEEK }, 'region,amount');
      await step('insert_execute_code_cell', { cell_index: -1, cell_source: LOAD });
      await step('insert_execute_code_cell', { cell_index: -1, cell_source: SUM }, NORTH_TOTAL);
      await step('unuse_notebook', { notebook_name });
    },
  },
  {
    name: 'Draw a diagram (draw, change, check)',
    async scratchwork(step) {
      const { diagramId } = JSON.parse(
        await step('diagram_from_mermaid', { mermaid: FLOWCHART, title: 'Services' }),
      );
      await step('edit_diagram', { diagramId, mermaid: `${FLOWCHART}\n  api --> cache[Cache]` });
      await step('render_diagram', { diagramId, format: 'outline' }, 'Cache');
    },
  },
];
