import './chat.css';
import type { Workspace } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, Eraser, MessageSquare, MessageSquareOff, Square, X } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { request } from '../api/http.ts';
import { IconButton } from '../ui/Button.tsx';
import { Snippet } from '../ui/Copy.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { Reply } from './Reply.tsx';
import { type ChatTarget, useChat } from './use-chat.ts';

interface Props extends Omit<ChatTarget, 'workspaceId'> {
  isOpen: boolean;
  workspace: Workspace;
  canEdit: boolean;
  onClose: () => void;
}

function NoModel(): ReactElement {
  return (
    <div className="chat-help stack">
      <EmptyState icon={MessageSquareOff} title="No model is set">
        Chat needs a language model. Everything else works without one.
      </EmptyState>
      <p>For Anthropic's API, start the server like this:</p>
      <Snippet
        name="the Anthropic command"
        text={'SCRATCHWORK_AI_API_KEY=KEY \\\nscratchwork --ai-model MODEL'}
      />
      <p>
        For OpenAI's, add <code>--ai-provider openai</code>.
      </p>
      <p>For any OpenAI-compatible endpoint:</p>
      <Snippet
        name="the OpenAI-compatible command"
        text={'scratchwork --ai-model MODEL \\\n  --ai-provider openai-compatible \\\n  --ai-base-url URL'}
      />
    </div>
  );
}

/** It stays mounted while closed, so that the conversation and a running reply are kept. */
export function ChatPanel({ isOpen, workspace, canEdit, onClose, ...target }: Props): ReactElement | null {
  const status = useQuery({
    queryKey: ['ai-status'],
    queryFn: () => request<{ configured: boolean; model?: string }>('GET', '/api/ai/status'),
    enabled: isOpen,
  });
  const { turns, isBusy, ask, retry, undo, stop, clear } = useChat({ workspaceId: workspace.id, ...target });
  const [question, setQuestion] = useState('');
  const [wantsEdits, setWantsEdits] = useState(true);
  if (!isOpen) return null;
  const mayEdit = canEdit && wantsEdits;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isBusy || !question.trim()) return;
    ask(question.trim(), mayEdit);
    setQuestion('');
  }

  const conversation = (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="chat-log" role="log" aria-label="Conversation" aria-busy={isBusy} tabIndex={0}>
        <div>
          {turns.length === 0 && (
            <EmptyState icon={MessageSquare} title="Ask about this diagram">
              {canEdit
                ? 'Or describe a change, and watch it appear.'
                : 'As a viewer, you get answers but no changes.'}
            </EmptyState>
          )}
          {turns.map((turn, at) => (
            <Reply
              key={at}
              turn={turn}
              isBusy={isBusy}
              onRetry={at === turns.length - 1 ? () => retry(turn, mayEdit) : undefined}
              onUndo={canEdit ? () => undo(turn) : undefined}
            />
          ))}
        </div>
      </div>
      <form className="chat-form" onSubmit={submit}>
        <textarea
          className="input"
          aria-label="Message"
          placeholder={mayEdit ? 'Ask, or describe a change' : 'Ask a question'}
          rows={2}
          // biome-ignore lint/a11y/noAutofocus: the user has just opened the panel
          autoFocus
          value={question}
          onChange={(event) => setQuestion(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Escape') onClose();
            if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
          }}
        />
        <div className="row">
          {canEdit && (
            <Checkbox
              label="Allow edits"
              checked={wantsEdits}
              onChange={(event) => setWantsEdits(event.target.checked)}
            />
          )}
          <span className="push" />
          {isBusy ? (
            <IconButton key="stop" icon={Square} label="Stop" onClick={stop} />
          ) : (
            <IconButton type="submit" variant="primary" icon={ArrowUp} label="Send" />
          )}
        </div>
      </form>
    </>
  );

  return (
    <section className="chat" aria-label="Chat">
      <div className="row chat-head">
        <h2>Chat</h2>
        <small className="grow truncate">{status.data?.model}</small>
        {turns.length > 0 && !isBusy && (
          <IconButton icon={Eraser} label="Clear the conversation" onClick={clear} />
        )}
        <IconButton icon={X} label="Close chat" onClick={onClose} />
      </div>
      {workspace.aiEnabled ? (
        <Loaded query={status}>{({ configured }) => (configured ? conversation : <NoModel />)}</Loaded>
      ) : (
        <EmptyState icon={MessageSquareOff} title="AI is off in this workspace">
          An admin can switch it on in the workspace's settings.
        </EmptyState>
      )}
    </section>
  );
}
