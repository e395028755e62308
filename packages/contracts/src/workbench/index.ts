export { Language } from '../pads/languages.ts';
export * from './internal.ts';
export * from './tools.ts';
