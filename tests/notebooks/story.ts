import { expect } from 'vitest';
import { createNotebook, readJson, startKernel, textOf } from './kit.ts';

/** An agent explores a CSV, sees its plot, fixes a cell and runs with parameters. */
export async function exploreSales(stack) {
  const agent = await stack.connect({ transport: 'stdio', sdk: 'v1' });
  await agent.call('write_data_file', {
    path: 'shop/sales.csv',
    content: 'region,amount\nnorth,10\nsouth,32\nnorth,5\n',
  });

  const kernel_id = await startKernel(agent, { working_dir: 'shop' });
  const code = 'import pandas as pd\nsales = pd.read_csv("sales.csv")\nsales.groupby("region").sum()';
  expect(textOf(await agent.call('execute_code', { kernel_id, code }))).toMatch(/north +15\nsouth +32$/);

  const { content } = await agent.callRaw('execute_code', { kernel_id, code: 'sales.plot.bar(x="region");' });
  expect(content.map(({ type }) => type)).toEqual(['text', 'image']);
  expect(Buffer.from(content[1].data, 'base64').subarray(1, 4).toString()).toBe('PNG');
  expect(content[0].text.length).toBeLessThan(1000);

  const path = 'shop/report.ipynb';
  const { cell_ids } = await createNotebook(agent, path, [
    { source: 'region = "south"', tags: ['parameters'] },
    'import pandas as pd\nsales = pd.read_csv("sales.csv")\nprint(sales[sales.region == region].amout.sum())',
  ]);
  await agent.call('execute_cell', { path, cell_index: 0 });
  const cell_id = cell_ids[1];
  expect(await agent.call('execute_cell', { path, cell_id })).toMatchObject({
    status: 'error',
    error_name: 'AttributeError',
  });
  await agent.call('update_notebook', {
    path,
    operations: [{ op: 'edit', cell_id, old_string: 'amout', new_string: 'amount' }],
  });
  expect(textOf(await agent.call('execute_cell', { path, cell_id }))).toBe('32\n');

  const run = await agent.call('execute_notebook', {
    input_path: path,
    output_path: 'shop/{region}.ipynb',
    parameters: { region: 'north' },
  });
  expect(run).toMatchObject({
    status: 'success',
    output_path: 'shop/north.ipynb',
    parameters_injected: ['region'],
    warnings: [],
  });
  expect(run.report.map(textOf)).toEqual(['15\n']);
  expect((await readJson(agent, run.output_path)).cells[2].outputs.flatMap(({ text }) => text).join('')).toBe(
    '15\n',
  );
}
