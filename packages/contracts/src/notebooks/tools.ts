export * from './export-and-move-tools.ts';
export * from './file-tools.ts';
export * from './kernel-tools.ts';
export * from './run-tools.ts';
