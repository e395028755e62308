import { executeNotebook, listKernels } from '@scratchwork/contracts';
import {
  kernelNameOf,
  type Notebook,
  type ParameterField,
  parameterFields,
  parametersFrom,
  readField,
  typeOfJson,
  type ValueType,
} from '@scratchwork/ipynb';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, SelectField, TextArea, TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { notebookLink } from '../links.ts';

interface Props {
  path: string;
  /** As it is now, since an agent may change a default while the dialog is open. */
  notebook: Notebook;
  hasUnsaved?: boolean;
  onClose: () => void;
}

const TYPE_NAMES: Record<ValueType, string> = {
  text: 'Text',
  integer: 'A whole number',
  float: 'A decimal number',
  boolean: 'True or False',
  list: 'A list',
  map: 'A map',
  none: 'No value',
};

function hintFor(field: ParameterField, typed: string): string {
  const { json, problem } = readField(field, typed);
  const type = json === undefined ? 'Worked out by the notebook' : TYPE_NAMES[typeOfJson(json)];
  const isDefault = field.default === undefined || (!field.isInjected && typed === field.shown);
  return [problem ?? type, !isDefault && `the default is ${field.default}`, field.help]
    .filter(Boolean)
    .join(' · ');
}

function KernelField({ own }: { own: string | undefined }): ReactElement {
  const kernels = useTool(listKernels, {}).data?.available_kernels ?? [];
  const ownLabel = kernels.find(({ name }) => name === own)?.display_name ?? own;
  return (
    <SelectField name="kernel" label="Kernel">
      <option value="">{ownLabel ?? 'One for the language of the notebook'}</option>
      {kernels
        .filter(({ name }) => name !== own)
        .map(({ name, display_name }) => (
          <option key={name} value={name}>
            {display_name}
          </option>
        ))}
    </SelectField>
  );
}

export function RunDialog({ path, notebook, hasUnsaved, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const spaceId = useSpace().id;
  const fields = useMemo(() => parameterFields(notebook), [notebook]);
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const run = async (values: FormValues): Promise<void> => {
    const { output_path } = await callTool(spaceId, executeNotebook, {
      // Braces in a path would stand for a parameter.
      input_path: path.replaceAll(/[{}]/g, '$&$&'),
      parameters: parametersFrom(fields, typed),
      kernel_name: values('kernel') || undefined,
      mode: 'async',
    });
    navigate(notebookLink(spaceId, output_path));
  };
  return (
    <FormDialog title="Run this notebook" submitLabel="Run" onSubmit={run} onClose={onClose}>
      <p className="muted">
        It runs from the top on a fresh kernel, into a new notebook
        {fields.length > 0 && ', with these values'}.
      </p>
      {hasUnsaved && <Notice tone="warning">Your unsaved text is not part of the run.</Notice>}
      {fields.map((field) => {
        const { name, shown } = field;
        const value = typed.get(name) ?? shown;
        // An input would drop the line breaks.
        const Field = /[\r\n]/.test(shown) ? TextArea : TextField;
        return (
          <Field
            key={name}
            label={name}
            value={value}
            hint={hintFor(field, value)}
            spellCheck={false}
            onChange={({ target }: { target: { value: string } }) =>
              setTyped(new Map(typed).set(name, target.value))
            }
          />
        );
      })}
      <KernelField own={kernelNameOf(notebook)} />
    </FormDialog>
  );
}
