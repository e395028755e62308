import '@excalidraw/excalidraw/index.css';
import './styles.css';
import { App } from '@modelcontextprotocol/ext-apps';
import { createRoot } from 'react-dom/client';
import { ExcalidrawApp } from './ExcalidrawApp.tsx';
import { loadFonts } from './fonts.ts';

await loadFonts();
const app = new App(
  { name: 'Scratchwork diagram', version: '1.0.0' },
  { availableDisplayModes: ['inline', 'fullscreen'] },
);
createRoot(document.getElementById('root') ?? document.body).render(<ExcalidrawApp app={app} />);
