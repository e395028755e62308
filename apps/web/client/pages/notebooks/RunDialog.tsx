import { executeNotebook, type OutputOf, type readNotebook } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, TextField } from '../../ui/fields.tsx';
import { notebookLink } from '../links.ts';

interface Props {
  path: string;
  parameters: OutputOf<typeof readNotebook>['parameters'];
  onClose: () => void;
}

/** The defaults on show are Python, so its words are taken too. */
const PYTHON_WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
]);

/** JSON stays as it was typed, so that `1.0` remains a float. Anything else is text. */
function asJson(typed: string): string {
  try {
    JSON.parse(typed);
    return typed;
  } catch {
    return PYTHON_WORDS.get(typed) ?? JSON.stringify(typed.replace(/^'(.*)'$/, '$1'));
  }
}

export function RunDialog({ path, parameters, onClose }: Props): ReactElement {
  const [, navigate] = useLocation();
  const spaceId = useSpace().id;
  const byName = new Map(parameters.map((parameter) => [parameter.name, parameter]));
  const run = async (values: FormValues): Promise<void> => {
    const given = [...byName.keys()].filter((name) => values(name).trim() !== '');
    const fields = given.map((name) => `${JSON.stringify(name)}:${asJson(values(name).trim())}`);
    // Braces in a path would stand for a parameter.
    const input_path = path.replaceAll(/[{}]/g, '$&$&');
    const input = { input_path, parameters: `{${fields.join()}}`, mode: 'async' } as const;
    navigate(notebookLink(spaceId, (await callTool(spaceId, executeNotebook, input)).output_path));
  };
  return (
    <FormDialog title="Run this notebook" submitLabel="Run" onSubmit={run} onClose={onClose}>
      <p className="muted">
        It runs from the top on a fresh kernel, into a new notebook.
        {byName.size > 0 && ' A value is JSON or plain text, and an empty one keeps its default.'}
      </p>
      {[...byName.values()].map(({ name, default: usual, help }) => (
        <TextField key={name} name={name} label={name} placeholder={usual} hint={help} />
      ))}
    </FormDialog>
  );
}
