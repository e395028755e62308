export * from './cell-tools.ts';
export * from './history-tools.ts';
export * from './namespace-tools.ts';
export * from './pad-tools.ts';
export * from './schema-tools.ts';
