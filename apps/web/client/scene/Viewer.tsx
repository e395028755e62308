import { Excalidraw, MainMenu } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { type ReactElement, useState } from 'react';
import { useTheme } from '../shell/theme.ts';
import { backgroundOf, type Content } from './content.ts';
import { filesOf, flattened } from './elements.ts';
import { COMMON_PROPS, useOpening } from './excalidraw.ts';

/** A drawing to pan and zoom, which fills its parent. */
export default function Viewer({ content }: { content: Content }): ReactElement {
  const [api, setApi] = useState<ExcalidrawImperativeAPI>();
  const [initialData] = useState(() => ({
    elements: flattened(content),
    files: filesOf(content),
    appState: { viewBackgroundColor: backgroundOf(content) },
  }));
  const { frame, isOpen } = useOpening(api);
  return (
    <div ref={frame} className="canvas" data-open={isOpen}>
      <Excalidraw
        {...COMMON_PROPS}
        initialData={initialData}
        excalidrawAPI={setApi}
        theme={useTheme()}
        validateEmbeddable={false}
        viewModeEnabled
      >
        <MainMenu>
          <MainMenu.DefaultItems.Help />
        </MainMenu>
      </Excalidraw>
    </div>
  );
}
