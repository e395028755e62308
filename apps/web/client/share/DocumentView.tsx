import '../pages/notebooks/notebooks.css';
import '../pages/pads/pads.css';
import '../styles/pages.css';
import { parseJson, type SharedDocument } from '@scratchwork/contracts';
import { parseNotebook } from '@scratchwork/ipynb';
import { Download } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { FilePreview } from '../pages/notebooks/FilePreview.tsx';
import { cellCount, NotebookCells } from '../pages/notebooks/NotebookCells.tsx';
import { useFocusedCell } from '../pages/pads/focus.ts';
import { CELLS_AT_ONCE, PadCell } from '../pages/pads/PadCell.tsx';
import { PadSide } from '../pages/pads/PadSide.tsx';
import type { Pad } from '../pages/pads/queries.ts';
import { Brand } from '../shell/Brand.tsx';
import { ThemeButton } from '../shell/ThemeButton.tsx';
import { Button } from '../ui/Button.tsx';
import { download, fromBase64 } from '../ui/download.ts';
import { fileSize } from '../ui/format.ts';
import { Page } from '../ui/Page.tsx';
import { useShowMore } from '../ui/ShowMore.tsx';
import { Time } from '../ui/Time.tsx';

interface Props {
  share: SharedDocument;
}

/** With no type of its own, the browser saves it and never shows it. */
function DownloadButton({ name, bytes }: { name: string; bytes: Uint8Array<ArrayBuffer> }): ReactElement {
  const save = (): void => download(name, new Blob([bytes], { type: 'application/octet-stream' }));
  return (
    <Button variant="primary" icon={Download} onClick={save}>
      Download
    </Button>
  );
}

function SharedPad({ share: { title, content } }: Props): ReactElement {
  const pad = useMemo(() => parseJson(content) as Pad, [content]);
  const [focusedIndex] = useFocusedCell(pad.cells);
  const [shown, more] = useShowMore(pad.cells, CELLS_AT_ONCE, focusedIndex + 1);
  return (
    <Page title={title} description={pad.description}>
      <div className="with-side">
        <div className="stack">
          {shown.map((cell) => (
            <PadCell key={cell.cell_id} padId={pad.scratch_id} cell={cell} />
          ))}
          {more}
        </div>
        <PadSide pad={pad} isShared />
      </div>
    </Page>
  );
}

function SharedNotebook({ share: { title, content } }: Props): ReactElement {
  const bytes = useMemo(() => new TextEncoder().encode(content), [content]);
  const { notebook } = useMemo(() => parseNotebook(bytes, title), [bytes, title]);
  return (
    <Page
      title={title}
      description={cellCount(notebook)}
      actions={<DownloadButton name={title} bytes={bytes} />}
    >
      <NotebookCells notebook={notebook} />
    </Page>
  );
}

function SharedFile({ share: { title, content } }: Props): ReactElement {
  const bytes = useMemo(() => fromBase64(content), [content]);
  return (
    <Page
      title={title}
      description={fileSize(bytes.length)}
      actions={<DownloadButton name={title} bytes={bytes} />}
    >
      <FilePreview name={title} bytes={bytes} size={bytes.length} />
    </Page>
  );
}

const VIEWS = { pad: SharedPad, notebook: SharedNotebook, file: SharedFile };

/** The frozen copy of a pad, notebook or file. Its reader may not be signed in, so it asks the server for nothing. */
export default function DocumentView({ share }: Props): ReactElement {
  const View = VIEWS[share.kind];
  return (
    <>
      <header className="top-bar">
        <Brand />
        <small>
          Read-only copy, shared <Time value={share.createdAt} />
        </small>
        <div className="push">
          <ThemeButton />
        </div>
      </header>
      <main>
        <View share={share} />
      </main>
    </>
  );
}
