import { caretAfter } from '@scratchwork/scene';
import { flushSync } from 'react-dom';

/** The box in which Excalidraw takes a text or a label. It has no other way in than the page. */
const textBox = (): HTMLTextAreaElement | null => document.querySelector('textarea.excalidraw-wysiwyg');

export const canvasContainer = (): HTMLElement | null => document.querySelector('.excalidraw-container');

function press(target: HTMLElement | null, key: string): void {
  flushSync(() =>
    target?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true })),
  );
}

/** The next key would bring back what the box holds, so it has to be given a text that has changed. */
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
