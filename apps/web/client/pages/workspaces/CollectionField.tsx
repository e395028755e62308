import type { Collection } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { SelectField } from '../../ui/fields.tsx';
import { inTreeOrder, pathOf } from './collections.ts';

interface Props {
  label: string;
  collections: readonly Collection[];
  chosen?: string | null;
  /** A branch that cannot be chosen. */
  without?: string;
  hint?: string;
}

/** The form field `collection`, which is empty for the workspace's root. */
export function CollectionField({ collections, chosen, without, ...field }: Props): ReactElement {
  return (
    <SelectField name="collection" defaultValue={chosen ?? ''} {...field}>
      <option value="">No collection</option>
      {inTreeOrder(collections, without).map((collection) => (
        <option key={collection.id} value={collection.id}>
          {pathOf(collection)}
        </option>
      ))}
    </SelectField>
  );
}
