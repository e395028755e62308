import { Upload } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { Button } from './Button.tsx';

interface Props {
  label: string;
  accept?: string;
  multiple?: boolean;
  isBusy: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ label, isBusy, onFiles, ...rest }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} isBusy={isBusy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        {...rest}
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = '';
          if (first) onFiles([first, ...others]);
        }}
      />
    </>
  );
}
