import { scratchRead } from '@scratchwork/contracts';
import { definitionsIn } from '@scratchwork/markdown/links';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useSpace } from '../../../api/space.ts';
import { callTool } from '../../../api/tools.ts';
import type { Pad } from '../queries.ts';
import { DefinitionsContext, type KnownLinks, keyOfLink, LinksContext } from './context.ts';
import { useLinkedHeading } from './headings.ts';

/** Other items come, go and link here without this pad changing. */
const REFRESH_MILLISECONDS = 20_000;

/** Tells the cells and the side of a pad's page where its links lead, and what links to it. */
export function PadLinks({ pad, children }: { pad: Pad; children: ReactNode }): ReactElement {
  const spaceId = useSpace().id;
  const input = { scratch_id: pad.scratch_id, include_links: true, include_metadata: false, max_chars: 0 };
  const { data, isError } = useQuery({
    queryKey: ['links', spaceId, pad.scratch_id, pad.updated_at],
    async queryFn({ signal }) {
      const {
        links = [],
        backlinks = [],
        warnings = [],
      } = await callTool(spaceId, scratchRead, input, signal);
      return { links, backlinks, warnings };
    },
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MILLISECONDS,
  });
  const known = useMemo(
    (): KnownLinks => ({
      links: new Map(data?.links.map((link) => [keyOfLink(link.target, link.embed), link])),
      backlinks: data?.backlinks ?? [],
      warnings: isError ? ['The links could not be loaded.'] : (data?.warnings ?? []),
    }),
    [data, isError],
  );
  // As text, so that a change to one cell does not have all the others drawn again.
  const defined = useMemo(
    () =>
      JSON.stringify(
        definitionsIn(pad.cells.flatMap(({ language, content }) => (language === 'md' ? content : []))) ?? {},
      ),
    [pad.cells],
  );
  const definitions = useMemo(() => JSON.parse(defined), [defined]);
  useLinkedHeading(pad);
  return (
    <LinksContext value={known}>
      <DefinitionsContext value={definitions}>{children}</DefinitionsContext>
    </LinksContext>
  );
}
