import { findSchema, isSchemaReference, type SchemaEntry } from '@scratchwork/contracts';
import { lazy, type ReactElement, type Ref, Suspense, useState } from 'react';
import { SelectField, TextField } from '../../ui/fields.tsx';
import type { CellFields } from './cell-fields.ts';

const CodeEditor = lazy(() => import('../../ui/CodeEditor.tsx'));

const LANGUAGES =
  'md txt json yaml toml csv py js jsx ts tsx sh sql html css go rs java c cpp cs rb php r'.split(' ');
const TAKES_SCHEMA = new Set(['json', 'yaml', 'yml']);
const SHARED = 'scratchpad://schemas/';
const FIRST_SCHEMA = '{\n  "type": "object"\n}';

/** The Schema menu's value for a schema. For a shared schema, that is its reference. */
function choiceOf(schema: string, shared: readonly SchemaEntry[]): string {
  if (!isSchemaReference(schema)) return schema && 'inline';
  const entry = schema.startsWith(SHARED) && findSchema(shared, schema.slice(SHARED.length));
  return entry ? SHARED + entry.name : 'reference';
}

interface Props {
  fields: CellFields;
  shared: readonly SchemaEntry[];
  isReadOnly: boolean;
  onChange: (changes: Partial<CellFields>) => void;
  languageRef: Ref<HTMLSelectElement>;
  /** For the schema's editor. */
  keys: Record<string, () => void>;
}

/** A cell's language and schema. */
export function CellSettings({
  fields,
  shared,
  isReadOnly,
  onChange,
  languageRef,
  keys,
}: Props): ReactElement {
  const { language, schema } = fields;
  const [languages] = useState(() => [...new Set([...LANGUAGES, language])]);
  const [chosen, setChosen] = useState(() => choiceOf(schema, shared));
  // Remember what was typed under each menu entry, so that looking at another does not lose it.
  const [typed, setTyped] = useState<Record<string, string>>({ inline: FIRST_SCHEMA, reference: '' });
  const choice = chosen.startsWith(SHARED) ? choiceOf(schema, shared) : chosen;
  const choose = (next: string): void => {
    setTyped({ ...typed, [choice]: schema });
    setChosen(next);
    onChange({ schema: typed[next] ?? next });
  };
  const canHaveSchema = TAKES_SCHEMA.has(language) || choice !== '';
  return (
    <>
      <div className="cell-settings">
        <SelectField
          ref={languageRef}
          label="Language"
          value={language}
          disabled={isReadOnly}
          onChange={({ target }) => onChange({ language: target.value })}
        >
          {languages.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <SelectField
          label="Schema"
          value={choice}
          disabled={isReadOnly || !canHaveSchema}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{canHaveSchema ? 'None' : 'For json and yaml'}</option>
          {shared.length > 0 && (
            <optgroup label="Shared in this pad">
              {shared.map(({ id, name }) => (
                <option key={id} value={SHARED + name}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
          <option value="inline">Written here</option>
          <option value="reference">By reference</option>
        </SelectField>
        {choice === 'reference' && (
          <TextField
            label="Reference"
            value={schema}
            placeholder="scratchpad://pads/<pad id>/schemas/<name>"
            spellCheck={false}
            readOnly={isReadOnly}
            onChange={({ target }) => onChange({ schema: target.value })}
          />
        )}
      </div>
      {choice === 'inline' && (
        <div className="cell-source cell-schema">
          <Suspense>
            <CodeEditor
              label="The cell's schema"
              value={schema}
              language="json"
              keys={keys}
              isReadOnly={isReadOnly}
              onChange={(text) => onChange({ schema: text })}
            />
          </Suspense>
        </div>
      )}
    </>
  );
}
