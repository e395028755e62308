export * from './internal.ts';
export * from './items.ts';
