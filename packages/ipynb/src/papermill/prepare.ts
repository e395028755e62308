import { quote } from '@scratchwork/contracts';
import { type Fields, fieldsOf, without } from '../json/value.ts';
import {
  type Cell,
  type Notebook,
  newCell,
  newCellId,
  storedCell,
  tagsOf,
  withCellIds,
  withMetadata,
} from '../notebook.ts';
import { declaredParameters, parametersCellIndex } from './declared.ts';
import { isFailureMarker } from './failure.ts';
import { translateParameters } from './translate.ts';

/** The Papermill release whose files ours match. */
const PAPERMILL_VERSION = '2.7.0';
export const INJECTED_TAG = 'injected-parameters';

export interface Preparation {
  parameters: Fields;
  kernelName: string | undefined;
  language: string | undefined;
  inputPath: string;
  outputPath: string;
  hideInput: boolean;
}

export function withRunMetadata<Holder extends Cell | Notebook>(holder: Holder, changes: Fields): Holder {
  return withMetadata(holder, { papermill: { ...fieldsOf(holder.metadata?.papermill), ...changes } });
}

function inject(
  notebook: Notebook,
  { parameters, kernelName, language }: Preparation,
  warnings: string[],
): Notebook {
  const { cells } = notebook;
  const cell = newCell(
    'code',
    translateParameters(parameters, kernelName, language),
    { tags: [INJECTED_TAG] },
    newCellId(),
  );
  const earlier = cells.findIndex((one) => tagsOf(one).includes(INJECTED_TAG));
  const declaring = parametersCellIndex(notebook);
  if (earlier < 0 && declaring < 0)
    warnings.push('No cell is tagged "parameters", so the parameters went on top.');
  const declared = new Set(declaredParameters(notebook).map(({ name }) => name));
  const unknown = Object.keys(parameters).filter((name) => !declared.has(name));
  if (unknown.length > 0)
    warnings.push(`The notebook does not declare ${unknown.slice(0, 20).map(quote).join(', ')}.`);
  const injected = earlier < 0 ? cells.toSpliced(declaring + 1, 0, cell) : cells.with(earlier, cell);
  return withRunMetadata({ ...notebook, cells: injected }, { parameters });
}

/** The notebook with its parameters in, ready to run: what `papermill --prepare-only` writes. `inputIndexes` is by cell id. */
export function prepareRun(
  input: Notebook,
  preparation: Preparation,
): { notebook: Notebook; inputIndexes: Map<string | undefined, number>; warnings: string[] } {
  const warnings: string[] = [];
  let notebook = withCellIds({
    ...input,
    cells: input.cells.map((cell) =>
      withMetadata(storedCell(cell), { tags: tagsOf(cell), papermill: cell.metadata?.papermill ?? {} }),
    ),
    metadata: {
      papermill: {
        default_parameters: {},
        environment_variables: {},
        parameters: {},
        version: PAPERMILL_VERSION,
      },
      ...without(input.metadata ?? {}, 'orig_nbformat', 'orig_nbformat_minor', 'signature'),
    },
  });
  const inputIndexes = new Map(notebook.cells.map(({ id }, index) => [id, index]));
  if (Object.keys(preparation.parameters).length > 0) notebook = inject(notebook, preparation, warnings);
  const hide = (cell: Cell): Cell =>
    preparation.hideInput && cell.cell_type === 'code'
      ? withMetadata(cell, { jupyter: { source_hidden: true } })
      : cell;
  const cells = notebook.cells.filter((cell) => !isFailureMarker(cell)).map(hide);
  const paths = { input_path: preparation.inputPath, output_path: preparation.outputPath };
  // Why an earlier run was stopped says nothing about this one.
  const papermill = { ...without(fieldsOf(notebook.metadata?.papermill), 'stopped'), ...paths };
  return { notebook: withMetadata({ ...notebook, cells }, { papermill }), inputIndexes, warnings };
}

/** A prepared notebook at the start of its run: no outputs, and every cell pending. */
export function beginRun(notebook: Notebook, startTime: string): Notebook {
  const unfinished = { end_time: null, duration: null, exception: null };
  const cells = notebook.cells.map((cell) => ({
    ...withMetadata(cell, { papermill: { ...unfinished, start_time: null, status: 'pending' } }),
    ...(cell.cell_type === 'code' && { execution_count: null, outputs: [] }),
  }));
  return withRunMetadata({ ...notebook, cells }, { ...unfinished, start_time: startTime });
}
