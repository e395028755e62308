import { type Person, quote } from '@scratchwork/contracts';

interface NamedAuthor {
  principals: string[];
  /** A warning to show if nothing is found. Set when the name matches no known person. */
  warning?: string;
}

/** An author may be given as a principal, a name or an e-mail address, in any letter case, or as "me". */
export function authorNamed(author: string, people: readonly Person[], caller: string): NamedAuthor {
  const wanted = author.trim().toLowerCase();
  const matches = people.filter(({ id, name, email }) =>
    [id, name, email].some((each) => each?.toLowerCase() === wanted),
  );
  if (matches.length > 0) return { principals: [author, ...matches.map(({ id }) => id)] };
  if (wanted === 'me' || author === caller) return { principals: [caller] };
  return {
    principals: [author],
    warning: `Nobody here is called ${quote(author)}. Give a whole name, an e-mail address, or an item's updated_by.`,
  };
}
