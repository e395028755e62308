import type { App, McpUiHostContext } from '@modelcontextprotocol/ext-apps';
import { canvasColourOf } from '@scratchwork/scene';
import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { DiagramView } from './DiagramView.tsx';
import { Diagram, type Shown, type Unread } from './diagram.ts';
import { Editor } from './Editor.tsx';
import { flushEdits, watchSaves } from './edits.ts';
import { failureOf, fsLog, messageOf, namesIn } from './host.ts';
import { IconButton } from './IconButton.tsx';
import { prefersStillness } from './motion.ts';
import { initPencilAudio, playStroke } from './sound.ts';

function heightOf({ containerDimensions: room }: McpUiHostContext): number | string {
  return (room && ('height' in room ? room.height : room.maxHeight)) ?? '100vh';
}

export function ExcalidrawApp({ app }: { app: App }): ReactElement {
  const [host, setHost] = useState<McpUiHostContext>({});
  const [shown, setShown] = useState<Shown>();
  const [failure, setFailure] = useState<string>();
  const [saveFailure, setSaveFailure] = useState<string>();
  const [unread, setUnread] = useState<Unread>();
  const [isMuted, setMuted] = useState(false);
  const isSilent = useRef(false);
  isSilent.current = isMuted;
  const isFullscreen = host.displayMode === 'fullscreen';

  const [diagram] = useState(() => {
    const onStroke = (type: string): void => {
      if (isSilent.current || prefersStillness()) return;
      initPencilAudio();
      playStroke(type);
    };
    return new Diagram(app, { onShow: setShown, onStroke, onFailure: setFailure, onUnread: setUnread });
  });
  const onDrawFailure = useCallback(
    (error: unknown) => fsLog(app, `drawing failed: ${messageOf(error)}`),
    [app],
  );

  useEffect(() => {
    // A host may send its first notifications the moment that the handshake ends.
    app.ontoolinputpartial = (input) =>
      void diagram.takeInput(input.arguments?.elements, false).catch(onDrawFailure);
    app.ontoolinput = (input) => void diagram.takeInput(input.arguments?.elements, true).catch(onDrawFailure);
    app.ontoolresult = (result) => {
      const names = namesIn(result);
      if (result.isError) setFailure(failureOf(result));
      else if (names) diagram.takeResult(names).catch(onDrawFailure);
    };
    app.onhostcontextchanged = (change) => setHost((known) => ({ ...known, ...change }));
    app.onteardown = () => flushEdits(app).then(() => ({}));
    watchSaves(setSaveFailure);
    app.connect().then(
      () => setHost({ ...app.getHostContext() }),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [app, diagram, onDrawFailure]);

  const toggleFullscreen = useCallback(() => {
    const asked = isFullscreen ? 'inline' : 'fullscreen';
    app.requestDisplayMode({ mode: asked }).then(
      ({ mode }) => {
        fsLog(app, `fullscreen: asked for ${asked}, got ${mode}`);
        setHost((known) => ({ ...known, displayMode: mode }));
      },
      () => fsLog(app, `fullscreen: the host refused ${asked}`),
    );
  }, [app, isFullscreen]);

  const onEditorClosed = useCallback(
    (files: Shown['files']) => {
      diagram.takeEdited(files).catch(onDrawFailure);
    },
    [diagram, onDrawFailure],
  );

  // A call that failed left no checkpoint, so edits would have nowhere to go.
  const editable = isFullscreen && shown?.isFinal && !failure && !unread ? shown : undefined;
  const mayExpand = shown && !failure && (host.availableDisplayModes?.includes('fullscreen') ?? true);
  return (
    <main data-fullscreen={isFullscreen} style={isFullscreen ? { height: heightOf(host) } : undefined}>
      <div
        className="inline"
        inert={editable !== undefined}
        data-empty={!shown && !failure && !unread?.failure}
      >
        {shown && (
          <DiagramView
            elements={shown.slots}
            files={shown.files}
            background={canvasColourOf(shown)}
            view={shown.view}
            isCamera={shown.cameras.length > 0}
            onFailure={onDrawFailure}
          />
        )}
        <div className="corner" hidden={!shown}>
          <IconButton
            icon={isMuted ? 'muted' : 'sound'}
            label={isMuted ? 'Unmute' : 'Mute'}
            onClick={() => setMuted(!isMuted)}
          />
          {isFullscreen && !editable && (
            <IconButton icon="shrink" label="Leave fullscreen" onClick={toggleFullscreen} />
          )}
          {!isFullscreen && mayExpand && (
            <IconButton icon="expand" label="Edit in fullscreen" onClick={toggleFullscreen} />
          )}
        </div>
      </div>
      {editable && <Editor app={app} shown={editable} onLeave={toggleFullscreen} onClosed={onEditorClosed} />}
      {failure && (
        <p className="notice" role="alert">
          {failure}
        </p>
      )}
      {unread?.failure && (isFullscreen || !shown) && (
        <p className="notice" role="alert">
          The stored diagram could not be read. {unread.failure}{' '}
          <button type="button" onClick={() => void diagram.takeResult(unread.names).catch(onDrawFailure)}>
            Try again
          </button>
        </p>
      )}
      {saveFailure && (
        <p className="notice" role="alert">
          Your edits are not saved. {saveFailure}{' '}
          <button type="button" onClick={() => void flushEdits(app)}>
            Try again
          </button>
        </p>
      )}
    </main>
  );
}
