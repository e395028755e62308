import { Excalidraw, MainMenu, restoreElements } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { BinaryFiles, ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import type { App } from '@modelcontextprotocol/ext-apps';
import { canvasColourOf, type SceneElement, splitBackdrop } from '@scratchwork/scene';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Shown } from './diagram.ts';
import { onEditorChange, openEditor } from './edits.ts';
import { completeHandEdits } from './hand-edits.ts';
import { IconButton } from './IconButton.tsx';
import { ShareButtons } from './ShareButton.tsx';

const UI_OPTIONS = {
  canvasActions: { loadScene: false, saveToActiveFile: false, export: false, saveAsImage: false },
} as const;

/**
 * Casts between our element type and Excalidraw's. They describe the same objects, but Excalidraw's has branded
 * numbers.
 */
const ours = (elements: readonly ExcalidrawElement[]): SceneElement[] =>
  elements as unknown as SceneElement[];
const theirs = (elements: readonly SceneElement[]): ExcalidrawElement[] =>
  elements as unknown as ExcalidrawElement[];

/** Restoring gives elements new versions, so it is done first, and the editor's own pass then changes nothing. */
function openingElements(shown: Shown): ExcalidrawElement[] {
  const elements = restoreElements(theirs(structuredClone(shown.elements)), null, { repairBindings: true });
  openEditor(ours(elements), shown);
  return elements;
}

/** Whether Escape has work to do inside the editor. */
function isBusy(api: ExcalidrawImperativeAPI | undefined): boolean {
  const state = api?.getAppState();
  const isOpen = state?.openDialog || state?.openMenu || state?.openPopup || state?.contextMenu;
  const isDrawing = state?.editingTextElement || state?.multiElement || state?.editingLinearElement;
  return Boolean(isOpen || isDrawing || document.querySelector('dialog[open]'));
}

interface Props {
  app: App;
  shown: Shown;
  onLeave: () => void;
  /** Runs as the editor closes, however that came about. */
  onClosed: (files: Shown['files']) => void;
}

export function Editor({ app, shown, onLeave, onClosed }: Props): ReactElement {
  const [api, setApi] = useState<ExcalidrawImperativeAPI>();
  const [isRevealed, setRevealed] = useState(false);
  const [opening] = useState(() => ({
    elements: openingElements(shown),
    files: { ...shown.files } as BinaryFiles,
    appState: { viewBackgroundColor: canvasColourOf(shown) },
  }));
  const [size, setSize] = useState<string>();
  const isTouched = useRef(false);
  const touch = (): void => {
    isTouched.current = true;
  };

  // A host may enlarge the frame after it has granted fullscreen, so the view follows until the person takes over.
  useEffect(() => {
    if (!api || !size || (isRevealed && isTouched.current)) return;
    void document.fonts.ready.then(() => {
      const { content } = splitBackdrop(ours(api.getSceneElements()));
      api.scrollToContent(theirs(content), { fitToContent: true, viewportZoomFactor: 0.8 });
      setRevealed(true);
    });
  }, [api, size, isRevealed]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !isBusy(api)) onLeave();
    };
    window.addEventListener('keydown', onKey, { capture: true });
    return () => window.removeEventListener('keydown', onKey, { capture: true });
  }, [api, onLeave]);

  useEffect(() => api && completeHandEdits(api), [api]);
  useEffect(() => () => onClosed(opening.files), [onClosed, opening]);

  return (
    <div
      className="editor"
      data-revealed={isRevealed}
      onPointerDownCapture={touch}
      onWheelCapture={touch}
      onKeyDownCapture={touch}
    >
      <Excalidraw
        initialData={opening}
        excalidrawAPI={setApi}
        UIOptions={UI_OPTIONS}
        aiEnabled={false}
        validateEmbeddable={false}
        autoFocus
        onChange={(elements, { isLoading, width, height }, files) => {
          // While it loads, the editor reports an empty scene.
          if (isLoading) return;
          setSize(`${width}x${height}`);
          onEditorChange(app, ours(elements), Object.assign(opening.files, files));
        }}
        onLinkOpen={({ link }, event) => {
          event.preventDefault();
          if (link) app.openLink({ url: link }).catch(() => {});
        }}
        renderTopRightUI={() => (
          <div className="editor-buttons">
            {api && <ShareButtons app={app} api={api} />}
            <IconButton icon="shrink" label="Leave fullscreen" onClick={onLeave} />
          </div>
        )}
      >
        <MainMenu>
          <MainMenu.DefaultItems.SearchMenu />
          <MainMenu.DefaultItems.Help />
          <MainMenu.DefaultItems.ClearCanvas />
        </MainMenu>
      </Excalidraw>
    </div>
  );
}
