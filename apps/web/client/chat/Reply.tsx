import { Check, CircleSlash, LoaderCircle, Undo2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { Markdown } from '../ui/Markdown.tsx';
import { Notice } from '../ui/states.tsx';
import type { Part, Turn } from './conversation.ts';

const ICONS = { running: LoaderCircle, done: Check, failed: X, stopped: CircleSlash };
const TOOL_NAMES = new Map([
  ['apply_scene_patch', 'Edit the diagram'],
  ['create_collection', 'Create a collection'],
  ['create_scene', 'Create a diagram'],
  ['list_collections', 'List collections'],
  ['list_workspace_members', 'List members'],
  ['move_scene', 'Move the diagram'],
  ['rename_collection', 'Rename a collection'],
  ['get_scene', 'Read the diagram'],
  ['read_me', 'Read the drawing guide'],
  ['search_workspace_scenes', 'Search diagrams'],
]);

function ReplyPart({ part }: { part: Part }): ReactElement {
  if (part.kind === 'text') return <Markdown text={part.text} />;
  if (part.kind !== 'tool')
    return <Notice tone={part.kind === 'error' ? 'danger' : 'warning'}>{part.text}</Notice>;
  const Icon = ICONS[part.state];
  return (
    <p className="chat-tool" data-state={part.state}>
      <Icon className={part.state === 'running' ? 'spin' : undefined} aria-hidden />
      {TOOL_NAMES.get(part.name) ?? part.name.replaceAll('_', ' ')}
      <span className={part.state === 'failed' || part.state === 'stopped' ? undefined : 'visually-hidden'}>
        ({part.state})
      </span>
    </p>
  );
}

interface Props {
  turn: Turn;
  /** A reply or an undo is under way, in this turn or another. */
  isBusy: boolean;
  onRetry?: () => void;
  onUndo?: () => void;
}

export function Reply({ turn, isBusy, onRetry, onUndo }: Props): ReactElement {
  const mayUndo = onUndo && turn.isOver && turn.versions.length > 0 && !turn.undone;
  const mayRetry =
    onRetry && turn.isOver && turn.parts.some((part) => part.kind === 'error' && part.isRetryable);
  return (
    <div className="chat-turn">
      <p className="chat-question">{turn.question}</p>
      {turn.parts.map((part, at) => (
        <ReplyPart key={at} part={part} />
      ))}
      {!turn.isOver && turn.parts.length === 0 && (
        <p className="chat-tool">
          <LoaderCircle className="spin" aria-hidden />
          Thinking
        </p>
      )}
      {turn.undone && (
        <p className="chat-tool">
          <Undo2 aria-hidden />
          {turn.undone.kept > 0 ? 'Undone, except for what has been edited since' : 'Undone'}
        </p>
      )}
      {(mayRetry || mayUndo) && (
        <div className="row">
          {mayRetry && (
            <Button disabled={isBusy} onClick={onRetry}>
              Try again
            </Button>
          )}
          {mayUndo && (
            <Button
              icon={Undo2}
              title="Take back this reply's changes to the diagram"
              disabled={isBusy}
              onClick={onUndo}
            >
              Undo
            </Button>
          )}
        </div>
      )}
      {Boolean(turn.tokens) && <small>{turn.tokens?.toLocaleString('en')} tokens</small>}
    </div>
  );
}
