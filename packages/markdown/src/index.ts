export {
  checkCellCount,
  type DocumentCell,
  documentOf,
  headingOf,
  languageNamed,
  type PadDocument,
  withUniqueIds,
} from './document.ts';
export { readMarkdown, writeMarkdown } from './markdown.ts';
