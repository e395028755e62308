export * from './internal.ts';
export * from './items.ts';
export * from './names.ts';
