import { serializeAsJSON } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { App } from '@modelcontextprotocol/ext-apps';
import { type ReactElement, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { callTool, fsLog, messageOf } from './host.ts';
import { IconButton } from './IconButton.tsx';
import { settings } from './settings.ts';

interface Outcome {
  failure?: string;
  /** Set if the host would not open it, so that the person can copy it. */
  link?: string;
}

async function share(app: App, api: ExcalidrawImperativeAPI): Promise<Outcome> {
  const elements = api.getSceneElements();
  if (elements.length === 0) return { failure: 'There is nothing to export.' };
  fsLog(app, 'export: started');
  try {
    const json = serializeAsJSON(elements, api.getAppState(), api.getFiles(), 'database');
    const link = await callTool(app, 'export_to_excalidraw', { json });
    const { isError } = await app.openLink({ url: link }).catch(() => ({ isError: true }));
    fsLog(app, `export: ${isError ? 'done, but the host did not open the link' : 'done'}`);
    return isError ? { link } : {};
  } catch (error) {
    fsLog(app, 'export: failed');
    return { failure: `Export failed. ${messageOf(error)}` };
  }
}

export function ShareButton({ app, api }: { app: App; api: ExcalidrawImperativeAPI }): ReactElement | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isSending, setSending] = useState(false);
  const [{ failure, link }, setOutcome] = useState<Outcome>({});
  if (!settings.exportTo) return null;
  const { site, storage } = settings.exportTo;

  function open(): void {
    setOutcome({});
    dialog.current?.showModal();
  }

  async function confirm(): Promise<void> {
    setSending(true);
    const outcome = await share(app, api);
    setSending(false);
    setOutcome(outcome);
    if (!outcome.failure && !outcome.link) dialog.current?.close();
  }

  return (
    <>
      <IconButton icon="share" label={`Export to ${site}`} onClick={open} />
      {createPortal(
        // Keys pressed here would otherwise reach the editor as shortcuts.
        <dialog
          ref={dialog}
          className="share"
          aria-labelledby="share-title"
          onKeyDown={(event) => event.stopPropagation()}
        >
          <h2 id="share-title">Export to {site}</h2>
          <p>
            An encrypted copy of this diagram is uploaded to {storage}. Anyone who has the link can open it.
            Images are left out.
          </p>
          {failure && <p role="alert">{failure}</p>}
          {link && (
            <input
              readOnly
              aria-label="Link to the diagram"
              value={link}
              onFocus={({ target }) => target.select()}
            />
          )}
          <footer>
            <button type="button" onClick={() => dialog.current?.close()}>
              {link ? 'Close' : 'Cancel'}
            </button>
            <button
              type="button"
              className="primary"
              disabled={isSending}
              hidden={Boolean(link)}
              onClick={() => void confirm()}
            >
              {isSending ? 'Uploading…' : 'Upload and open'}
            </button>
          </footer>
        </dialog>,
        document.body,
      )}
    </>
  );
}
