import { readFile } from 'node:fs/promises';
import { readWidget, readWidgetFont, type Settings } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { CJK_FAMILY, fontFaces, WIDGET_PAGE } from './assets.ts';

/** The widget's page reads its settings from the element that holds this. */
const SETTINGS_SLOT = '{"settings":"go here"}';

export function widgetHandlers(settings: Settings): Handler[] {
  const exportTo = settings.enable_excalidraw_export
    ? {
        site: new URL(settings.excalidraw_app_url).host,
        storage: new URL(settings.excalidraw_upload_url).host,
      }
    : undefined;
  return [
    implement(readWidget, async ({ fontsUrl, canShare }) => {
      const json = JSON.stringify({ fontsUrl, exportTo, canShare }).replaceAll('<', '\\u003c');
      return { html: (await readFile(WIDGET_PAGE, 'utf8')).replace(SETTINGS_SLOT, () => json) };
    }),
    implement(readWidgetFont, async ({ file }) => {
      const face = fontFaces().find((one) => one.family === CJK_FAMILY && one.file === file);
      return { woff2: face && (await readFile(face.path, 'base64')) };
    }),
  ];
}
