import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { TextField } from '../../ui/fields.tsx';

export function withTag(tags: readonly string[], typed: string): string[] {
  return [...new Set([...tags, typed.trim()])].filter((tag) => tag !== '');
}

interface Props {
  /** The input's name. Its unconfirmed text is one more tag that the form should take. */
  name: string;
  tags: readonly string[];
  onChange: (tags: string[]) => void;
}

/** Tags are entered one at a time, since a tag may hold commas. */
export function TagsField({ name, tags, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || typed.trim() === '') return;
    event.preventDefault();
    onChange(withTag(tags, typed));
    setTyped('');
  };
  const remove = (tag: string): void => {
    onChange(tags.filter((other) => other !== tag));
    input.current?.focus();
  };
  return (
    <div className="stack tight">
      <TextField
        ref={input}
        label="Tags"
        name={name}
        hint="Press Enter after each tag."
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="row wrap tight">
        {tags.map((tag) => (
          <button
            key={tag}
            type="button"
            className="badge accent removable"
            aria-label={`Remove the tag ${tag}`}
            onClick={() => remove(tag)}
          >
            <span className="truncate">{tag}</span>
            <X aria-hidden />
          </button>
        ))}
      </div>
    </div>
  );
}
