import { moveWork } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { toast } from 'sonner';
import { Link, useLocation } from 'wouter';
import { hasCode } from '../api/http.ts';
import { useSpace, useSpaces } from '../api/space.ts';
import { callTool } from '../api/tools.ts';
import { itemLink, watchAddress } from '../pages/links.ts';
import { Dialog, FormDialog } from '../ui/Dialog.tsx';
import { type FormValues, SelectField } from '../ui/fields.tsx';
import { ErrorNotice, Loading } from '../ui/states.tsx';
import type { NamedItem } from './kinds.ts';

interface Props {
  item: NamedItem;
  verb: 'Move' | 'Copy';
  /** Whether the page goes along with an item that has moved. */
  follows: boolean;
  /** Saves what is on the screen, or throws. */
  save: () => Promise<void>;
  onClose: () => void;
}

/** Moves or copies an item to another space. */
export function TransferDialog({ item, verb, follows, save, onClose }: Props): ReactElement {
  const here = useSpace();
  const [, navigate] = useLocation();
  const { spaces, isLoading, error } = useSpaces();
  const targets = spaces.filter(({ id, canEdit }) => canEdit && id !== here.id);
  const title = `${verb} “${item.title}”`;
  const transfer = async (values: FormValues): Promise<void> => {
    const isStillHere = watchAddress();
    await save();
    const input = { kind: item.kind, id: item.id, to: values('to'), copy: verb === 'Copy' };
    const target = targets.find(({ id }) => id === input.to)?.name;
    const done = await callTool(here.id, moveWork, input).catch((failure: unknown) => {
      if (!hasCode(failure, 'ALREADY_EXISTS')) throw failure;
      throw new Error(`${target} already has “${item.id}”, which is never overwritten.`);
    });
    const href = itemLink(done.workspace, done);
    const isFollowed = done.moved && follows && isStillHere();
    if (isFollowed) navigate(href, { replace: true });
    const action = !isFollowed && { label: 'Open', onClick: () => navigate(href) };
    toast.success(`${done.moved ? 'Moved' : 'Copied'} “${item.title}” to ${target}`, { action });
    for (const warning of done.warnings ?? []) toast.warning(warning);
  };
  if (targets.length === 0) {
    return (
      <Dialog title={title} onClose={onClose}>
        {isLoading && <Loading />}
        <ErrorNotice error={error} />
        {!isLoading && !error && (
          <p>
            There is no other space that you can write to. <Link href="/workspaces">Start a workspace</Link>,
            or ask to be added to one.
          </p>
        )}
      </Dialog>
    );
  }
  return (
    <FormDialog title={title} submitLabel={verb} onSubmit={transfer} onClose={onClose}>
      <SelectField
        label="To"
        name="to"
        required
        defaultValue=""
        hint="Its history goes with it. Every member of a workspace can read both."
      >
        <option value="" disabled>
          Choose a space
        </option>
        {targets.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      {verb === 'Move' && (
        <p className="muted">
          The original stays in the trash of{' '}
          {here.workspace ? `${here.name}, whose members can restore it` : 'your personal space'}.
        </p>
      )}
    </FormDialog>
  );
}
