import { withOriginalTypes } from '@scratchwork/scene';
import { download } from '../ui/download.ts';
import { backgroundOf, type Content } from './content.ts';

export async function downloadScene(name: string, content: Content): Promise<void> {
  const { filesOf, flattened } = await import('./elements.ts');
  const appState = { viewBackgroundColor: backgroundOf(content) };
  const file = {
    type: 'excalidraw',
    version: 2,
    source: 'scratchwork',
    elements: withOriginalTypes(flattened(content)),
    appState,
    files: filesOf(content),
  };
  download(`${name}.excalidraw`, new Blob([JSON.stringify(file)], { type: 'application/json' }));
}

export async function downloadPicture(name: string, content: Content): Promise<void> {
  const { drawPicture } = await import('./picture.ts');
  const canvas = await drawPicture(content, 8000);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('The browser could not draw this scene.');
  download(`${name}.png`, picture);
}
