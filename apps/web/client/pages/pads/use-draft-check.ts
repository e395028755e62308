import { type OutputOf, REST } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { hasCode } from '../../api/http.ts';
import { callRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { useDebounced } from '../../ui/use-debounced.ts';
import { type CellFields, parseSchema } from './cell-fields.ts';
import { isProse } from './queries.ts';

export type Verdict = OutputOf<typeof REST.checkDraft.operation>;

interface DraftCheck {
  verdict?: Verdict;
  /** Why the schema cannot be used. The verdict is then on the text alone. */
  schemaError?: unknown;
}

async function check(
  workspace: string,
  scratch_id: string,
  { text: content, language, schema }: CellFields,
  signal: AbortSignal,
): Promise<DraftCheck> {
  const ask = (json_schema?: string): Promise<Verdict> =>
    callRoute(REST.checkDraft, { workspace, scratch_id, language, content, json_schema }, signal);
  try {
    parseSchema(schema);
  } catch (schemaError) {
    return { verdict: await ask(), schemaError };
  }
  try {
    return { verdict: await ask(schema.trim() || undefined) };
  } catch (error) {
    if (!hasCode(error, 'VALIDATION_ERROR')) throw error;
    return { verdict: await ask(), schemaError: error };
  }
}

/** The server's checks of what is being typed. Until the first answer, `known` stands. */
export function useDraftCheck(
  padId: string,
  fields: CellFields,
  known: Verdict | undefined,
): DraftCheck & { error: Error | null } {
  const spaceId = useSpace().id;
  const settled = useDebounced(fields, 400);
  const { text, language, schema } = settled;
  const { data, error } = useQuery<DraftCheck>({
    queryKey: [REST.checkDraft.path, spaceId, padId, language, schema, text],
    queryFn: ({ signal }) =>
      schema !== '' || (text !== '' && !isProse(language)) ? check(spaceId, padId, settled, signal) : {},
    placeholderData: (earlier) => earlier ?? { verdict: known },
    gcTime: 0,
  });
  return { ...data, error };
}
