export * from './internal.ts';
export * from './records.ts';
