export { Language } from '../pads/languages.ts';
export { cursorAfter, readCursor } from './cursor.ts';
export * from './internal.ts';
export { lengthOfTime, timeOf } from './times.ts';
export * from './tools.ts';
export type { WorkItem } from './work-tools.ts';
