export * from './file-tools.ts';
export * from './handover-tools.ts';
export * from './kernel-tools.ts';
export * from './run-tools.ts';
