import { scratchNamespaceList } from '@scratchwork/contracts';
import { type ReactElement, useId, useState } from 'react';
import { useTool } from '../../api/tools.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextArea, TextField } from '../../ui/fields.tsx';
import { TagsField, withTag } from './TagsField.tsx';

type Texts = { title?: string; description?: string; namespace?: string };
export type DetailChanges = Texts & { add_tags: string[]; remove_tags: string[] };

interface Props {
  title: string;
  submitLabel: string;
  initial: Texts & { tags?: string[] };
  /** Gets only what the person changed, so that an agent's change to another field or tag survives. */
  onSave: (changes: DetailChanges) => Promise<unknown>;
  onClose: () => void;
}

export function DetailsDialog({ initial, onSave, ...dialog }: Props): ReactElement {
  const namespaces = useTool(scratchNamespaceList, {}).data?.namespaces ?? [];
  const listId = useId();
  const oldTags = initial.tags ?? [];
  const [tags, setTags] = useState(oldTags);
  // Normalised the way that the form fields do, so that a line end is not taken for a change.
  const before: Texts = {
    title: initial.title?.replaceAll(/[\r\n]/g, ''),
    description: initial.description?.replaceAll(/\r\n?/g, '\n'),
    namespace: initial.namespace?.replaceAll(/[\r\n]/g, ''),
  };
  const save = (values: FormValues): Promise<unknown> => {
    const changed = (name: keyof Texts): string | undefined =>
      values(name) === (before[name] ?? '') ? undefined : values(name).trim();
    const newTags = withTag(tags, values('tag'));
    return onSave({
      title: changed('title'),
      description: changed('description'),
      namespace: values('namespace').trim() ? changed('namespace') : 'default',
      add_tags: newTags.filter((tag) => !oldTags.includes(tag)),
      remove_tags: oldTags.filter((tag) => !newTags.includes(tag)),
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
      <TagsField name="tag" tags={tags} onChange={setTags} />
    </FormDialog>
  );
}
