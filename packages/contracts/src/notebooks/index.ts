export { OUTPUT_URI_PREFIX } from './define.ts';
export type {
  CodeResult,
  Image,
  JobSummary,
  KernelState,
  NotebookResult,
  OutputView,
  PadResult,
  Session,
} from './entities.ts';
export { outputText } from './entities.ts';
export type { CellOperation, NewCell } from './inputs.ts';
export * from './internal.ts';
export * from './tools.ts';
export * from './watch.ts';
