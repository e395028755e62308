import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { renderDiagram, type SceneRecord, type Workspace } from '@scratchwork/contracts';
import { Download, Image, Lock, MessageSquare, Moon, Pencil, StickyNote } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useNames } from '../api/people.ts';
import { useIsReadOnly, usePrincipal } from '../api/session.ts';
import { SpaceContext, spaceOf } from '../api/space.ts';
import { callTool } from '../api/tools.ts';
import { ChatPanel } from '../chat/ChatPanel.tsx';
import { ItemMenu } from '../items/ItemMenu.tsx';
import { collectionLink } from '../pages/links.ts';
import { RenameScene } from '../pages/workspaces/scene-dialogs.tsx';
import { fitToView } from '../scene/excalidraw.ts';
import { downloadPicture, downloadScene } from '../scene/export.ts';
import { toggleTheme } from '../shell/theme.ts';
import { Button } from '../ui/Button.tsx';
import { useDialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { useIsOffered } from '../ui/Offered.tsx';
import { describeError, EmptyState, Notice } from '../ui/states.tsx';
import { toastError } from '../ui/toast.ts';
import { Canvas } from './Canvas.tsx';
import { LiveScene, type LiveState } from './live-scene.ts';
import { addNote } from './notes.ts';
import { reveal } from './reveal.ts';
import { People, SaveStatus } from './status.tsx';

interface Props {
  scene: SceneRecord;
  /** Absent in the personal space. */
  workspace?: Workspace;
}

function useLiveScene(
  api: ExcalidrawImperativeAPI | undefined,
  { scene, workspace }: Props,
): [LiveState, LiveScene?] {
  const principal = usePrincipal();
  const role = useIsReadOnly() ? 'VIEWER' : (workspace?.role ?? 'ADMIN');
  const [opening] = useState({ scene, principal, role });
  const [live, setLive] = useState<LiveScene>();
  const [state, setState] = useState<LiveState>({
    title: scene.title,
    collectionId: scene.collectionId,
    role,
    save: { name: 'saved' },
    isKept: true,
    isConnected: true,
    others: [],
    isClosed: false,
  });
  // A layout effect, whose clean-up runs while the editor still has its elements.
  useLayoutEffect(() => {
    if (!api) return;
    let opened: LiveScene | undefined;
    // Outside React's own work, so that the editor takes the scene at once.
    const timer = setTimeout(() => {
      opened = new LiveScene({
        api,
        ...opening,
        onChange: (changes) => setState((old) => ({ ...old, ...changes })),
      });
      setLive(opened);
      fitToView(api);
    });
    return () => {
      clearTimeout(timer);
      opened?.close();
    };
  }, [api, opening]);
  const nameOf = useNames();
  useEffect(() => live?.pointers.setNames(nameOf));
  return [state, live];
}

export function Editor({ scene, workspace }: Props): ReactElement {
  const [api, setApi] = useState<ExcalidrawImperativeAPI>();
  const [state, live] = useLiveScene(api, { scene, workspace });
  const [isChatOpen, setChatOpen] = useState(false);
  const [dialog, openDialog] = useDialog();
  const { title, save, isClosed } = state;
  const [, navigate] = useLocation();
  const space = spaceOf(workspace && { ...workspace, role: state.role }, useIsReadOnly());
  const isEditable = space.canEdit && !isClosed;
  const parent = collectionLink(space.id, state.collectionId);
  const saveFile = (): void => void (live && downloadScene(title, live.content).catch(toastError));
  const flush = async (): Promise<boolean> => live?.sync.flush() ?? true;
  const hasDrafting = useIsOffered('drafting');
  // The server's SVG carries its fonts.
  const saveSvg = async (): Promise<void> => {
    if (!(await flush())) throw new Error('Your latest changes are not saved, and would be left out.');
    const { content = '' } = await callTool(space.id, renderDiagram, { diagramId: scene.id, format: 'svg' });
    download(`${title}.svg`, new Blob([content]));
  };

  return (
    <div className="editor">
      <title>{`${title} · Scratchwork`}</title>
      <header className="editor-bar">
        <Link href={parent} className="page-parent truncate">
          <span>{workspace?.name ?? 'Diagrams'}</span>
        </Link>
        <h1 className="truncate">{title}</h1>
        {!isClosed && <SaveStatus state={state} canEdit={space.canEdit} />}
        <div className="row tight push" hidden={isClosed}>
          <People principals={state.others} />
          {isEditable && (
            <Button variant="quiet" icon={StickyNote} disabled={!live} onClick={() => api && addNote(api)}>
              <span>Add note</span>
            </Button>
          )}
          {workspace && (
            <Button
              variant="quiet"
              icon={MessageSquare}
              id="chat-button"
              aria-pressed={isChatOpen}
              onClick={() => setChatOpen(!isChatOpen)}
            >
              <span>Chat</span>
            </Button>
          )}
          <SpaceContext value={space}>
            <ItemMenu
              item={{ kind: 'diagram', id: scene.id, title }}
              collectionId={state.collectionId}
              flush={flush}
              onGone={() => navigate(parent, { replace: true })}
              own={[
                isEditable && {
                  label: 'Rename',
                  icon: Pencil,
                  onSelect: () =>
                    openDialog((close) => <RenameScene scene={{ ...scene, title }} onClose={close} />),
                },
                { label: 'Download as Excalidraw', icon: Download, onSelect: saveFile },
                {
                  label: 'Download as PNG',
                  icon: Image,
                  onSelect: () => void (live && downloadPicture(title, live.content).catch(toastError)),
                },
                hasDrafting && {
                  label: 'Download as SVG',
                  icon: Image,
                  onSelect: () => void saveSvg().catch(toastError),
                },
                { label: 'Switch theme', icon: Moon, onSelect: toggleTheme },
              ]}
            />
          </SpaceContext>
        </div>
      </header>
      <main className="editor-main">
        {save.name === 'refused' && !isClosed && (
          <Notice tone="danger">
            <span className="grow">Your latest changes are not saved. {describeError(save.error)}</span>
            <Button onClick={() => void flush()}>Try again</Button>
            <Button onClick={saveFile}>Download a copy</Button>
          </Notice>
        )}
        {isClosed && (
          <div role="alert">
            <EmptyState
              icon={Lock}
              title="You can no longer open this diagram"
              action={
                <div className="row wrap">
                  <Link href={workspace ? '/workspaces' : parent} className="button">
                    Go to your {workspace ? 'workspaces' : 'diagrams'}
                  </Link>
                  {save.name !== 'saved' && <Button onClick={saveFile}>Download your unsaved work</Button>}
                </div>
              }
            >
              It was moved to the trash, or your access to it has ended.
            </EmptyState>
          </div>
        )}
        <div className="editor-panes" hidden={isClosed}>
          <Canvas isEditable={isEditable} onOpen={setApi} />
          {workspace && (
            <ChatPanel
              isOpen={isChatOpen}
              workspace={workspace}
              sceneId={scene.id}
              canEdit={isEditable}
              flush={flush}
              onPatch={(patch, version) =>
                void live?.sync.reach(version).then(() => api && reveal(api, patch), toastError)
              }
              onClose={() => {
                setChatOpen(false);
                document.getElementById('chat-button')?.focus();
              }}
            />
          )}
        </div>
        {dialog}
      </main>
    </div>
  );
}
