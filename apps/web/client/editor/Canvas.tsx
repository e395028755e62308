import { Excalidraw, MainMenu } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI, ExcalidrawProps } from '@excalidraw/excalidraw/types';
import { extractPlainTextFromNoteContent } from '@scratchwork/scene';
import { FileUp } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { chooseFiles } from '../scene/add-files.ts';
import { COMMON_PROPS, useOpening } from '../scene/excalidraw.ts';
import { useTheme } from '../shell/theme.ts';
// Not loaded lazily: a note has to take the first key, also once the connection is gone.
import { Note } from './Note.tsx';
import { closeNote, isNoteLink, openNote, selectedNote, writeNote } from './notes.ts';

interface Props {
  isEditable: boolean;
  /** Called once, when the editor can be given elements. */
  onOpen: (api: ExcalidrawImperativeAPI) => void;
}

export const Canvas = memo(function Canvas({ isEditable, onOpen }: Props): ReactElement {
  const [api, setApi] = useState<ExcalidrawImperativeAPI>();
  const [hasNoteSelected, setNoteSelected] = useState(false);
  const { frame, isOpen } = useOpening(api);
  useEffect(() => {
    if (api && isOpen) onOpen(api);
  }, [api, isOpen, onOpen]);

  // Never null, for which Excalidraw would show a frame.
  const renderNote: ExcalidrawProps['renderEmbeddable'] = (
    { id, customData },
    { activeEmbeddable: active },
  ) => {
    const content = String(customData?.noteContent ?? '');
    const plain = <div className="plain-note">{extractPlainTextFromNoteContent(content)}</div>;
    if (!api) return plain;
    return (
      <ErrorBoundary fallback={plain} resetKeys={[content]}>
        <Note
          content={content}
          isOpen={active?.element.id === id && active.state === 'active'}
          isEditable={isEditable}
          onChange={(text) => writeNote(api, id, text)}
          onClose={() => closeNote(api)}
        />
      </ErrorBoundary>
    );
  };

  function openOnEnter(event: KeyboardEvent): void {
    const isOnCanvas = event.target instanceof Element && event.target.matches('.excalidraw-container');
    const note = api && event.key === 'Enter' && isOnCanvas && selectedNote(api);
    if (!note) return;
    event.preventDefault();
    event.stopPropagation();
    openNote(api, note);
  }

  return (
    <div
      ref={frame}
      className="canvas"
      data-open={isOpen}
      data-note-selected={hasNoteSelected}
      onKeyDownCapture={openOnEnter}
    >
      <Excalidraw
        {...COMMON_PROPS}
        excalidrawAPI={setApi}
        theme={useTheme()}
        viewModeEnabled={!isEditable}
        validateEmbeddable={isNoteLink}
        renderEmbeddable={renderNote}
        onChange={() => setNoteSelected(Boolean(api && selectedNote(api)))}
        onLinkOpen={(element, event) => {
          COMMON_PROPS.onLinkOpen(element, event);
          if (api && isNoteLink(element.link)) setTimeout(() => openNote(api, element));
        }}
        autoFocus
      >
        <MainMenu>
          {isEditable && (
            <MainMenu.Item icon={<FileUp aria-hidden />} onSelect={() => api && chooseFiles(api)}>
              Add from a file
            </MainMenu.Item>
          )}
          <MainMenu.DefaultItems.SearchMenu />
          <MainMenu.DefaultItems.Help />
          {isEditable && <MainMenu.DefaultItems.ClearCanvas />}
          {isEditable && <MainMenu.DefaultItems.ChangeCanvasBackground />}
        </MainMenu>
      </Excalidraw>
    </div>
  );
});
