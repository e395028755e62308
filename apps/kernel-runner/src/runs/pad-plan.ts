import { badArgument, type InputOf, Language, quote, type runPad, ToolError } from '@scratchwork/contracts';
import { fieldsOf, textOf } from '@scratchwork/ipynb';
import type { Kernel } from '../kernels/kernel.ts';
import { PYTHON_KERNEL, type Spec } from '../kernels/specs.ts';
import type { Space } from '../space.ts';

type Request = InputOf<typeof runPad>;
type Cells = Request['cells'];

/** The cells of a pad that are to run, and where. */
export interface PadPlan {
  scratchId: string;
  kernel: Kernel;
  cells: Cells;
  timeout: number;
  warnings: string[];
}

/** One name for a language, however a kernel or a cell spells it. Cells may be stored as `c#` or as `cs`. */
function padLanguage(name: string): string {
  const language = Language.safeParse(name).data ?? name;
  return language === 'c#' ? 'cs' : language;
}

function languagesOf(cells: Cells): string {
  return [...new Set(cells.map(({ language }) => language))].slice(0, 10).join(', ');
}

/** Python wins, since a pad's shell lines are more often notes than steps. */
function chooseSpec(specs: readonly Spec[], cells: Cells): Spec {
  const wanted = cells.some(({ language }) => language === 'py') ? [{ language: 'py' }] : cells;
  for (const { language } of wanted) {
    const able = specs.filter((spec) => padLanguage(spec.language) === padLanguage(language));
    const spec = able.find(({ name }) => name === PYTHON_KERNEL) ?? able[0];
    if (spec) return spec;
  }
  const installed = specs.map(({ name }) => name).join(', ') || 'none';
  throw new ToolError('UNKNOWN_KERNEL', `No kernel runs ${languagesOf(cells)}. Installed: ${installed}.`, {
    hint: 'The operator adds kernels with --kernel-packages.',
  });
}

function select({ cells, are_named }: Request, language: string): Pick<PadPlan, 'cells' | 'warnings'> {
  const chosen = cells.filter((cell) => padLanguage(cell.language) === language);
  const others = cells.filter((cell) => padLanguage(cell.language) !== language);
  const [other] = others;
  if (!other) return { cells, warnings: [] };
  if (are_named || chosen.length === 0)
    throw badArgument(
      [are_named ? 'cell_ids' : 'kernel_id'],
      `the cell ${quote(other.cell_id)} is in ${other.language}, and the kernel runs ${language}.`,
      { hint: 'One run takes one language. Nothing was run.' },
    );
  return {
    cells: chosen,
    warnings: [`Only the ${language} cells ran, and not those in ${languagesOf(others)} (${others.length}).`],
  };
}

export async function planPadRun({ runtime, padKernels }: Space, request: Request): Promise<PadPlan> {
  const { scratch_id: scratchId, kernel_id, timeout } = request;
  if (kernel_id !== undefined) {
    const kernel = await runtime.kernel(kernel_id);
    const language = textOf(fieldsOf((await kernel.info()).language_info).name).slice(0, 40);
    return { scratchId, kernel, timeout, ...select(request, padLanguage(language)) };
  }
  const spec = chooseSpec(await (await runtime.pool()).specs(), request.cells);
  const { cells, warnings } = select(request, padLanguage(spec.language));
  const { kernel, warning } = await padKernels.open(request, spec.name);
  return { scratchId, kernel, timeout, cells, warnings: warning ? [warning, ...warnings] : warnings };
}
