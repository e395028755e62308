import { type Author, bylineOf, quote, ToolError, VIA } from '@scratchwork/contracts';
import { describeChange } from '@scratchwork/service-kit';

/** A change that a caller was about to overwrite without having seen it. */
export interface UnseenChange {
  path: string;
  label: string;
  /** Who made the change, the most recent last. */
  authors: Author[];
  seenText: string;
  text: string;
}

const SHOWN_CHANGES = 20;
const SHOWN_CHARACTERS = 8000;
const NAMED = 5;

function nameOf({ principal, via }: Author): string {
  if (via === VIA.web) return `${quote(principal)} in the web app`;
  return via === undefined ? quote(principal) : `${quote(principal)} (via ${via})`;
}

function listed(names: readonly string[]): string {
  const all = [...new Set(names)];
  const rest = all.length > NAMED ? [`${all.length - NAMED} more`] : [];
  return new Intl.ListFormat('en').format([...all.slice(0, NAMED), ...rest]);
}

export function staleWrite(changes: readonly UnseenChange[], caller: Author, revision?: string): ToolError {
  const shown: object[] = [];
  let room = SHOWN_CHARACTERS;
  for (const { path, label, authors, seenText, text } of changes.slice(0, SHOWN_CHANGES)) {
    if (room <= 0) break;
    const diff = describeChange(seenText, text);
    shown.push({ path, part: label, ...bylineOf(authors.at(-1)), diff });
    room -= diff.length;
  }
  const authors = changes.flatMap((change) => change.authors.toReversed());
  const paths = listed(changes.map(({ path }) => quote(path)));
  return new ToolError(
    'CONFLICT',
    `${listed(authors.map(nameOf))} changed ${paths}, and you have not seen that change. Nothing was done.`,
    {
      hint:
        caller.via === VIA.web
          ? 'Look at it first, or confirm again to go ahead anyway.'
          : 'details.changes shows it: work it into your version, or repeat the call to go ahead anyway.',
      details: {
        ...bylineOf(authors[0]),
        revision,
        changes: shown,
        changes_not_shown: changes.length - shown.length || undefined,
      },
    },
  );
}

/** `revision` is the file's present one, if it exists. */
export function wrongRevision(path: string, expected: string, revision?: string, author?: Author): ToolError {
  const by = author ? `, last by ${nameOf(author)}` : '';
  return new ToolError(
    'CONFLICT',
    revision
      ? `${quote(path)} has changed since revision ${quote(expected)}${by}.`
      : `There is no file ${quote(path)} with revision ${quote(expected)}.`,
    {
      hint: 'Read it again, and redo your edit on what it now holds.',
      details: { revision, ...bylineOf(author) },
    },
  );
}
