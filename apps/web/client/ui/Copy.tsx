import { Check, Copy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from './Button.tsx';
import { toastError } from './toast.ts';

/** Plain HTTP on another machine has no `navigator.clipboard`, but still has the older command. */
async function copyText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('copy', fill, { capture: true });
  const isCopied = document.execCommand('copy');
  window.removeEventListener('copy', fill, { capture: true });
  if (!isCopied) throw new Error('The browser refused to copy. Select the text instead.');
}

export function CopyButton({ text, label }: { text: string; label: string }): ReactElement {
  const [isCopied, setCopied] = useState(false);
  const confirm = (): void => {
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  };
  return (
    <IconButton
      icon={isCopied ? Check : Copy}
      label={isCopied ? 'Copied' : label}
      onClick={() => void copyText(text).then(confirm, toastError)}
    />
  );
}

/** Text to paste elsewhere. `name` completes "Copy …". */
export function Snippet({ text, name }: { text: string; name: string }): ReactElement {
  return (
    <div className="snippet">
      <pre>{text}</pre>
      <CopyButton text={text} label={`Copy ${name}`} />
    </div>
  );
}
