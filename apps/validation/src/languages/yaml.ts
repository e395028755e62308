import { CORE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import { MAX_DATA_DEPTH, type Report } from '../report.ts';

export function check(text: string): Report {
  try {
    const values = loadAll(text, { schema: CORE_SCHEMA, maxDepth: MAX_DATA_DEPTH });
    return {
      errors: [],
      documents: () =>
        (values.length > 0 ? values : [null]).map((value) => ({ value, offsetOf: () => undefined })),
    };
  } catch (error) {
    if (error instanceof YAMLException)
      return { errors: [{ message: error.reason, offset: error.mark?.position }] };
    throw error;
  }
}
