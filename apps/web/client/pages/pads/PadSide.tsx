import type { SchemaEntry } from '@scratchwork/contracts';
import { Braces } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Dialog, useDialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/format.ts';
import { Time } from '../../ui/Time.tsx';
import { ByAuthor } from '../authors.ts';
import { spaceLink } from '../links.ts';
import { revealCell } from './focus.ts';
import { Backlinks } from './links/Backlinks.tsx';
import { type Pad, schemasOf } from './queries.ts';

/** The cells that open with a heading. */
function headingsOf({ cells }: Pad): { cellId: string; text: string }[] {
  return cells.flatMap(({ cell_id, language, content }) => {
    const text = language === 'md' && /^#{1,3} +(.{1,200})/.exec(content.trimStart())?.[1];
    return text ? [{ cellId: cell_id, text: text.replaceAll(/[*`]/g, '') }] : [];
  });
}

/** `isShared` leaves out what leads into the pad's space, which the reader of a link cannot open. */
export function PadSide({ pad, isShared }: { pad: Pad; isShared?: boolean }): ReactElement {
  const spaceId = useSpace().id;
  const [address] = useLocation();
  const { scratch_id, namespace, summary } = pad;
  const [dialog, openDialog] = useDialog();
  const schemas = schemasOf(pad);
  const headings = headingsOf(pad);
  const showSchema = ({ name, description, schema }: SchemaEntry): void =>
    openDialog((close) => (
      <Dialog title={name} isWide onClose={close}>
        {description && <p>{description}</p>}
        <Code text={JSON.stringify(schema, null, 2)} language="json" />
      </Dialog>
    ));
  return (
    <div className="side">
      <div>
        <h2>About</h2>
        <p>
          {counted(pad.cell_count, 'cell')}
          {!isShared && (
            <>
              {' '}
              in <Link href={spaceLink(spaceId, '/pads', { namespace })}>{namespace}</Link>
            </>
          )}
        </p>
        <p className="muted">
          Changed <Time value={pad.updated_at} />
          {!isShared && <ByAuthor change={pad} />}
        </p>
        {!isShared && (
          <div className="row tight">
            <code className="truncate">{scratch_id}</code>
            <CopyButton text={scratch_id} label="Copy the pad's id" />
          </div>
        )}
        {summary && <p className="muted">{summary}</p>}
      </div>
      {pad.tags.length > 0 && (
        <div>
          <h2>Tags</h2>
          <div className="tags">
            {pad.tags.map((tag) =>
              isShared ? (
                <span key={tag} className="badge">
                  {tag}
                </span>
              ) : (
                <Link key={tag} className="badge" href={spaceLink(spaceId, '/pads', { tag })}>
                  {tag}
                </Link>
              ),
            )}
          </div>
        </div>
      )}
      {schemas.length > 0 && (
        <div>
          <h2>Schemas</h2>
          <div className="row wrap">
            {schemas.map((entry) => (
              <Button key={entry.id} icon={Braces} onClick={() => showSchema(entry)}>
                <span className="truncate">{entry.name}</span>
              </Button>
            ))}
          </div>
        </div>
      )}
      <Backlinks />
      {headings.length > 1 && (
        <nav aria-label="Contents">
          <h2>Contents</h2>
          <div className="side-links pad-contents">
            {headings.map(({ cellId, text }) => (
              <Link
                key={cellId}
                href={spaceLink(spaceId, address, { cell: cellId })}
                replace
                onClick={() => revealCell(cellId)}
              >
                {text}
              </Link>
            ))}
          </div>
        </nav>
      )}
      {dialog}
    </div>
  );
}
