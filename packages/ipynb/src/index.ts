export { type Chart, chartIn } from './charts.ts';
export { composeNotebook, replaceContent } from './compose.ts';
export { decodeText, type NotebookFile, parseNotebook, serializeNotebook } from './file.ts';
export { parseExact } from './json/parse.ts';
export { type Fields, fieldsOf, sameJson, without } from './json/value.ts';
export {
  type Cell,
  findAgain,
  kernelNameOf,
  languageOf,
  type Notebook,
  type Output,
  storedOutput,
  tagsOf,
  textOf,
  withMetadata,
} from './notebook.ts';
export { applyOperations, locateCell, type Overwrite } from './operations.ts';
export { declaredParameters } from './papermill/declared.ts';
export { type Failure, findFailure, isFailureMarker, markFailure, runEnding } from './papermill/failure.ts';
export {
  type ParameterField,
  parameterFields,
  parametersFrom,
  readField,
  typeOfJson,
  type ValueType,
} from './papermill/form.ts';
export { expandPath, parseParameters } from './papermill/parameters.ts';
export { beginRun, prepareRun, withRunMetadata } from './papermill/prepare.ts';
export { INLINE_MATH, isSourceHidden, latexAsMarkdown, SPACED_MATH } from './presentation.ts';
export { plainText } from './terminal.ts';
