import { serializeAsJSON } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { App } from '@modelcontextprotocol/ext-apps';
import { type ReactElement, useId, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { callTool, fsLog, messageOf } from './host.ts';
import { IconButton } from './IconButton.tsx';
import { settings } from './settings.ts';

interface Outcome {
  failure?: string;
  /** Set if the host would not open it, so that the person can copy it. */
  link?: string;
}

interface Destination {
  icon: 'share' | 'link';
  title: string;
  explanation: string;
  confirmation: string;
  send: (app: App, elements: Elements, api: ExcalidrawImperativeAPI) => Promise<string>;
}

type Elements = ReturnType<ExcalidrawImperativeAPI['getSceneElements']>;

interface Props {
  app: App;
  api: ExcalidrawImperativeAPI;
}

const THIS_SERVER: Destination = {
  icon: 'link',
  title: 'Share from Scratchwork',
  explanation:
    'A copy of this diagram, images included, is kept on your Scratchwork server. ' +
    'Anyone who has the link can open it without signing in.',
  confirmation: 'Create link and open',
  send: (app, elements, api) =>
    callTool(app, 'export_to_notedraw_share', {
      payload: serializeAsJSON(elements, api.getAppState(), api.getFiles(), 'local'),
    }),
};

function excalidrawAt({ site, storage }: { site: string; storage: string }): Destination {
  return {
    icon: 'share',
    title: `Export to ${site}`,
    explanation:
      `An encrypted copy of this diagram is uploaded to ${storage}. ` +
      'Anyone who has the link can open it. Images are left out.',
    confirmation: 'Upload and open',
    send: (app, elements, api) =>
      callTool(app, 'export_to_excalidraw', {
        json: serializeAsJSON(elements, api.getAppState(), api.getFiles(), 'database'),
      }),
  };
}

async function share(app: App, api: ExcalidrawImperativeAPI, { send }: Destination): Promise<Outcome> {
  const elements = api.getSceneElements();
  if (elements.length === 0) return { failure: 'There is nothing to export.' };
  fsLog(app, 'export: started');
  try {
    const link = await send(app, elements, api);
    const { isError } = await app.openLink({ url: link }).catch(() => ({ isError: true }));
    fsLog(app, `export: ${isError ? 'done, but the host did not open the link' : 'done'}`);
    return isError ? { link } : {};
  } catch (error) {
    fsLog(app, 'export: failed');
    return { failure: `Export failed. ${messageOf(error)}` };
  }
}

function ShareButton({ app, api, to }: Props & { to: Destination }): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isSending, setSending] = useState(false);
  const [{ failure, link }, setOutcome] = useState<Outcome>({});
  const titleId = useId();

  function open(): void {
    setOutcome({});
    dialog.current?.showModal();
  }

  async function confirm(): Promise<void> {
    setSending(true);
    const outcome = await share(app, api, to);
    setSending(false);
    setOutcome(outcome);
    if (!outcome.failure && !outcome.link) dialog.current?.close();
  }

  return (
    <>
      <IconButton icon={to.icon} label={to.title} onClick={open} />
      {createPortal(
        // Keys pressed here would otherwise reach the editor as shortcuts.
        <dialog
          ref={dialog}
          className="share"
          aria-labelledby={titleId}
          onKeyDown={(event) => event.stopPropagation()}
        >
          <h2 id={titleId}>{to.title}</h2>
          <p>{to.explanation}</p>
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
              {isSending ? 'Uploading…' : to.confirmation}
            </button>
          </footer>
        </dialog>,
        document.body,
      )}
    </>
  );
}

/** A button for each destination that the server offers. */
export function ShareButtons(props: Props): ReactElement {
  return (
    <>
      {settings.exportTo && <ShareButton {...props} to={excalidrawAt(settings.exportTo)} />}
      {settings.canShare && <ShareButton {...props} to={THIS_SERVER} />}
    </>
  );
}
