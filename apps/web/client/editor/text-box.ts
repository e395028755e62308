import { caretAfter } from '@scratchwork/scene';
import { flushSync } from 'react-dom';

/**
 * The textarea in which Excalidraw edits a text or a label. Its API gives no access to it, so it is found in the DOM.
 */
const textBox = (): HTMLTextAreaElement | null => document.querySelector('textarea.excalidraw-wysiwyg');

export const canvasContainer = (): HTMLElement | null => document.querySelector('.excalidraw-container');

function press(target: HTMLElement | null, key: string): void {
  flushSync(() =>
    target?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })),
  );
}

/** Puts a changed text into the open textarea. Otherwise the next keystroke would bring back the old text. */
export function showInTextBox(text: string): void {
  const box = textBox();
  if (!box || box.value === text) return;
  const [start = 0, end = 0] = [box.selectionStart, box.selectionEnd].map((at) =>
    caretAfter(box.value, text, at),
  );
  box.value = text;
  box.setSelectionRange(start, end);
}

/** Closes the open label while `change` gives its shape another, and opens that one with the caret at its end. */
export function switchLabel(change: () => void): void {
  press(textBox(), 'Escape');
  change();
  press(canvasContainer(), 'Enter');
  const box = textBox();
  box?.setSelectionRange(box.value.length, box.value.length);
}
