import { scratchNamespaceList } from '@scratchwork/contracts';
import { type ReactElement, useId } from 'react';
import { useTool } from '../../api/tools.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextArea, TextField } from '../../ui/fields.tsx';

export type PadDetails = { title?: string; description?: string; namespace?: string; tags?: string[] };

interface Props {
  title: string;
  submitLabel: string;
  initial: PadDetails;
  /** Gets only what the person changed, so that an agent's change to another field survives. */
  onSave: (changes: PadDetails) => Promise<unknown>;
  onClose: () => void;
}

export function DetailsDialog({ initial, onSave, ...dialog }: Props): ReactElement {
  const namespaces = useTool(scratchNamespaceList, {}).data?.namespaces ?? [];
  const listId = useId();
  const before = { ...initial, tags: initial.tags?.join(', ') };
  const save = (values: FormValues): Promise<unknown> => {
    const changed = (name: keyof PadDetails): string | undefined =>
      values(name) === (before[name] ?? '') ? undefined : values(name).trim();
    return onSave({
      title: changed('title'),
      description: changed('description'),
      namespace: values('namespace').trim() ? changed('namespace') : 'default',
      tags: changed('tags')
        ?.split(',')
        .filter((tag) => tag.trim() !== ''),
    });
  };
  return (
    <FormDialog {...dialog} onSubmit={save}>
      <TextField label="Title" name="title" defaultValue={before.title} />
      <TextArea label="Description" name="description" rows={2} defaultValue={before.description} />
      <TextField
        label="Namespace"
        name="namespace"
        list={listId}
        placeholder="default"
        defaultValue={before.namespace}
      />
      <datalist id={listId}>
        {namespaces.map(({ namespace }) => (
          <option key={namespace} value={namespace} />
        ))}
      </datalist>
      <TextField label="Tags" name="tags" hint="Separated by commas." defaultValue={before.tags} />
    </FormDialog>
  );
}
