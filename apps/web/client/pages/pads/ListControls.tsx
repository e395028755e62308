import type { ReactElement } from 'react';
import { useNames } from '../../api/people.ts';
import { SearchBox } from '../../ui/fields.tsx';
import { type ListView, useListView, type useSearchText } from './list-view.ts';
import type { PadListing } from './queries.ts';

type Options = [value: string, label: string][];

const MODES: Options = [
  ['', 'Words and meaning'],
  ['exact', 'Exact text'],
  ['regex', 'Regular expression'],
];
const AGES: Options = [
  ['', 'Changed at any time'],
  ['1h', 'In the last hour'],
  ['1d', 'In the last day'],
  ['7d', 'In the last week'],
  ['30d', 'In the last 30 days'],
];
const ORDERS: Options = [
  ['', 'Latest change first'],
  ['title', 'By title'],
];

function Choice({
  label,
  name,
  options,
}: {
  label: string;
  name: keyof ListView;
  options: Options;
}): ReactElement {
  const { view, change } = useListView();
  const chosen = view[name] ?? '';
  // An address may hold a value that the menu does not offer.
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
  return (
    <select
      className="input"
      aria-label={label}
      value={chosen}
      onChange={({ target }) => change({ [name]: target.value })}
    >
      {all.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface Props {
  /** All those of the space. */
  pads: readonly PadListing[];
  search: ReturnType<typeof useSearchText>;
}

export function ListControls({ pads, search: { text, setText, commit } }: Props): ReactElement {
  const { view } = useListView();
  const nameOf = useNames();
  const authors: Options = [...new Set(pads.flatMap(({ updated_by }) => updated_by ?? []))]
    .map((id): Options[number] => [id, `By ${nameOf(id)}`])
    .sort((a, b) => a[1].localeCompare(b[1]));
  return (
    <search className="stack pad-controls">
      <div className="row wrap">
        <SearchBox
          label="Search pads"
          value={text}
          maxLength={1000}
          onChange={({ target }) => setText(target.value)}
          onBlur={commit}
        />
        <Choice label="Kind of search" name="mode" options={MODES} />
      </div>
      <div className="row wrap">
        <Choice label="Last changed" name="since" options={AGES} />
        {(authors.length > 1 || view.author) && (
          <Choice label="Last changed by" name="author" options={[['', 'By anyone'], ...authors]} />
        )}
        {text.trim() === '' && <Choice label="Order" name="sort" options={ORDERS} />}
      </div>
    </search>
  );
}
