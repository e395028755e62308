import 'katex/dist/katex.min.css';
import katex from 'katex';

/** Replaces an element's TeX with the formula. What KaTeX does not know stays as it was written. */
export function typeset(element: HTMLElement): void {
  const tex = element.textContent;
  const displayMode = element.className === 'math-display';
  try {
    katex.render(tex, element, {
      displayMode,
      strict: 'ignore',
      maxSize: 50,
      // Common in notebooks, and of no consequence for one formula on its own.
      macros: { '\\label': '\\@firstoftwo{}', '\\mbox': '\\text' },
    });
    element.dataset.typeset = '';
    // A wide one scrolls, and so the keyboard must be able to reach it.
    if (displayMode) element.tabIndex = 0;
  } catch (error) {
    element.textContent = tex;
    element.title = error instanceof Error ? error.message : '';
  }
}
