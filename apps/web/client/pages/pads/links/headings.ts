import { foldedName } from '@scratchwork/contracts';
import { noteParser } from '@scratchwork/markdown/links';
import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { useSpace } from '../../../api/space.ts';
import { toastError } from '../../../ui/toast.ts';
import { useSearchParams } from '../../../ui/use-search-params.ts';
import { padLink } from '../../links.ts';
import { type Pad, readCell } from '../queries.ts';

const parser = noteParser();

/** Obsidian names a heading by its text and GitHub by a slug, and these have the same letters and digits. */
const lettersOf = (text: string): string =>
  foldedName(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text.trim();

/** From 1. A heading of just this text comes before one that only has its letters. */
function lineOfHeading(markdown: string, wanted: string): number | undefined {
  const tokens = parser.parse(markdown, {});
  const headings = tokens.flatMap(({ type, map }, place) => {
    const text = tokens[place + 1]?.children
      ?.filter((part) => part.type !== 'html_inline')
      .map(({ content }) => content);
    return type === 'heading_open' && map && text ? [{ text: text.join(''), line: map[0] + 1 }] : [];
  });
  const alike = (form: (text: string) => string) => headings.find(({ text }) => form(text) === form(wanted));
  return (alike(foldedName) ?? alike(lettersOf))?.line;
}

/** Obsidian's `[[Note#^id]]` means the line that ends in `^id`. From 1. */
function lineOfBlock(markdown: string, id: string): number | undefined {
  return markdown.split('\n').findIndex((line) => ` ${line.trimEnd()}`.endsWith(` ${id}`)) + 1 || undefined;
}

async function addressOfHeading(
  spaceId: string,
  { scratch_id, cells }: Pad,
  heading: string,
): Promise<string> {
  for (const cell of cells.filter(({ language }) => language === 'md')) {
    const whole = cell.truncated ? await readCell(spaceId, scratch_id, cell.cell_id) : cell;
    const line = whole && (heading.startsWith('^') ? lineOfBlock : lineOfHeading)(whole.content, heading);
    if (line) return padLink(spaceId, scratch_id, cell.cell_id, line);
  }
  return padLink(spaceId, scratch_id);
}

/** Turns the heading that the address names into its cell and line, which the page then shows. */
export function useLinkedHeading(pad: Pad): void {
  const spaceId = useSpace().id;
  const heading = useSearchParams().get('heading');
  const [, navigate] = useLocation();
  const find = useEffectEvent((text: string) => addressOfHeading(spaceId, pad, text));
  useEffect(() => {
    if (!heading) return;
    let isWanted = true;
    find(heading).then((address) => isWanted && navigate(address, { replace: true }), toastError);
    return () => {
      isWanted = false;
    };
  }, [heading, navigate]);
}
