import { expect } from 'vitest';
import { openApp, PATIENCE, pixelOf } from './browser.ts';

export const pathOf = (scene) => `/workspaces/${scene.workspaceId}/scenes/${scene.id}`;
export const saveState = (page) =>
  expect.poll(() => page.getByRole('status', { name: 'Save state' }).textContent(), PATIENCE);
export const canvasOpen = (page) => page.locator('.canvas[data-open=true]').waitFor();

/** The editor as that user, once it follows the scene. */
export async function openScene(browser, stack, scene, user, options = {}) {
  const page = await openApp(browser, stack, { path: '', token: `token-${user}`, ...options });
  const following = page.waitForResponse('**/events');
  await page.goto(pathOf(scene));
  await Promise.all([following, canvasOpen(page)]);
  return page;
}

/** How many pixels of the canvas have exactly this colour: what a person sees, not what the page holds. */
export const pixels = (page, colour) =>
  expect.poll(
    () =>
      page.locator('canvas.static').evaluate((canvas, wanted) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const all = new Uint32Array(data.buffer);
        let count = 0;
        for (let at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + 1)) count++;
        return count;
      }, pixelOf(colour)),
    PATIENCE,
  );

export const filled = (backgroundColor) => ({ backgroundColor, fillStyle: 'solid' });

export async function drag(page, [x, y], [dx, dy]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

export async function draw(page, shape, at) {
  await page.locator('label', { has: page.getByTestId(`toolbar-${shape}`) }).click();
  await drag(page, at, [120, 80]);
}

/** Opens the note that holds these words, with the caret at its end. */
export async function openNote(page, words) {
  const note = page.locator('.note', { hasText: words });
  await note.waitFor();
  const { x, y, width, height } = await note.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.locator('.note [contenteditable=true]:focus').waitFor();
}

/** Just after it gets the focus, ProseMirror takes a jump to the start for a browser's fault, and undoes it. */
export async function moveToNoteStart(page) {
  const offsetAfterHome = async () => {
    await page.keyboard.press('Home');
    return page.evaluate(() => document.activeElement.editor.state.selection.$head.parentOffset);
  };
  await expect.poll(offsetAfterHome, PATIENCE).toBe(0);
}

export async function ask(page, question) {
  if (!(await page.getByRole('region', { name: 'Chat' }).isVisible()))
    await page.getByRole('button', { name: 'Chat', exact: true }).click();
  // It takes the place of Stop when the last reply has ended, which is later than its last word.
  await page.getByRole('button', { name: 'Send', exact: true }).waitFor();
  await page.getByRole('textbox', { name: 'Message' }).fill(question);
  await page.keyboard.press('Enter');
}

/** Drops files, each given as a name, a media type and its bytes. With `paste` they come from the clipboard. */
export async function dropFiles(page, files, { at: [clientX, clientY] = [1050, 400], paste = false } = {}) {
  await page.mouse.move(clientX, clientY);
  const sent = files.map(([name, type, bytes]) => [name, type, Buffer.from(bytes).toString('base64')]);
  await page.locator('canvas.interactive').evaluate(
    (canvas, { sent, paste, ...place }) => {
      const data = new DataTransfer();
      for (const [name, type, base64] of sent)
        data.items.add(new File([Uint8Array.fromBase64(base64)], name, { type }));
      const common = { bubbles: true, cancelable: true };
      canvas.dispatchEvent(
        paste
          ? new ClipboardEvent('paste', { ...common, clipboardData: data })
          : new DragEvent('drop', { ...common, ...place, dataTransfer: data }),
      );
    },
    { sent, paste, clientX, clientY },
  );
}

/** Delays each request of the page. */
export async function slowDown(page, latency) {
  const session = await page.context().newCDPSession(page);
  const conditions = { offline: false, latency, downloadThroughput: -1, uploadThroughput: -1 };
  await session.send('Network.emulateNetworkConditions', conditions);
}
