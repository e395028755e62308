import { isJsonObject, type JsonObject } from '@scratchwork/contracts';

/** A drawing from a scene or a share. */
export interface Content {
  elements: readonly unknown[];
  appState?: JsonObject;
  files?: JsonObject;
}

export interface Image {
  id: string;
  mimeType: string;
  dataURL: string;
}

/** The files that hold their own bytes. Any other address in a drawing is never fetched. */
export function inlineImages(files: JsonObject = {}): Image[] {
  return Object.entries(files).flatMap(([id, file]) => {
    const dataURL = isJsonObject(file) && typeof file.dataURL === 'string' ? file.dataURL : '';
    const mimeType = /^data:(image\/[\w.+-]+)/.exec(dataURL)?.[1];
    return mimeType ? [{ id, mimeType, dataURL }] : [];
  });
}

export function backgroundOf({ appState }: Content): string {
  return typeof appState?.viewBackgroundColor === 'string' ? appState.viewBackgroundColor : '#ffffff';
}
