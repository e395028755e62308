export * from './drafting-tools.ts';
export * from './view-tools.ts';
