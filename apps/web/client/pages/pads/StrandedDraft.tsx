import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Snippet } from '../../ui/Copy.tsx';
import { keepDraft, keptDraft } from './drafts.ts';

interface Props {
  spaceId: string;
  padId: string;
  onDiscard?: () => void;
}

/** Any unsaved text of a pad that can no longer be opened, so that it can be copied. */
export function StrandedDraft({ spaceId, padId, onDiscard }: Props): ReactElement | null {
  const [text, setText] = useState(keptDraft(spaceId, padId)?.text);
  if (text === undefined) return null;
  const discard = (): void => {
    keepDraft(spaceId, padId, undefined);
    setText(undefined);
    onDiscard?.();
  };
  return (
    <section className="stack" aria-label="Your unsaved text">
      <div className="row">
        <h2 className="grow">Your unsaved text</h2>
        <Button onClick={discard}>Discard</Button>
      </div>
      <Snippet text={text} name="your text" />
    </section>
  );
}
