/** At the start of a traceback's frame or of a warning. */
const INSTALL_PATH =
  /^( {0,8}File "?|)[~/][^\n:"]{0,400}?\/lib(?:64)?\/python3\.\d+t?\/(?:site-packages\/)?(?=[\w/.-]+\.py[xi]?[:"])/gm;
const DATA_URI = /(?<=;base64,)[A-Za-z0-9+/=]{40,}/g;

/** HTML and Markdown may hold whole images. */
export function withoutEmbeddedData(text: string): string {
  return text.replace(DATA_URI, '…');
}

/** Shortens Python's install path, which would reveal the server's layout and lengthen every frame of a traceback. */
export function withoutInstallPaths(text: string): string {
  return text.replace(INSTALL_PATH, '$1…/');
}

export function omission(count: number, unit: string): string {
  return `\n… ${count} ${unit} left out …\n`;
}

/** The head and tail of a text, within `limit` characters. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(Math.max(0, limit - omission(text.length, 'characters').length) / 2);
  return (
    text.slice(0, half) +
    omission(text.length - 2 * half, 'characters') +
    text.slice(text.length - half)
  ).toWellFormed();
}
