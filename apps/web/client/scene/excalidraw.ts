import '@excalidraw/excalidraw/index.css';
import './canvas.css';
import type { ExcalidrawImperativeAPI, ExcalidrawProps } from '@excalidraw/excalidraw/types';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { takeDrop } from './add-files.ts';

export const COMMON_PROPS = {
  aiEnabled: false,
  UIOptions: {
    canvasActions: {
      loadScene: false,
      saveToActiveFile: false,
      export: false,
      saveAsImage: false,
      toggleTheme: false,
    },
  },
  onLinkOpen({ link }, event) {
    event.preventDefault();
    if (link && /^(https?|mailto):/i.test(link)) window.open(link, '_blank', 'noopener,noreferrer');
  },
} satisfies ExcalidrawProps;

/** What misleads a screen reader in Excalidraw's markup. A null value removes the attribute. */
const REPAIRS = [
  ['.main-menu-trigger:not([aria-label])', 'aria-label', 'Canvas menu'],
  ['.reset-zoom-button[aria-label]', 'aria-label', null],
  ['footer[role]', 'role', null],
  // These rows of colours are always there, and as modal dialogs would hide the rest of the page.
  ['.color-picker-container[role]', 'role', null],
  ['.color-picker-container[aria-modal]', 'aria-modal', null],
] as const;

/** Excalidraw makes these elements anew whenever its layout changes. */
function keepRepaired(frame: HTMLElement): () => void {
  const repair = (): void => {
    for (const [selector, name, value] of REPAIRS) {
      for (const element of frame.querySelectorAll(selector)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    }
  };
  const observer = new MutationObserver(repair);
  observer.observe(frame, { childList: true, subtree: true });
  repair();
  return () => observer.disconnect();
}

/** Excalidraw holds the top left corner still, so opening the chat or turning a phone would push the drawing aside. */
function keepCentred(api: ExcalidrawImperativeAPI): () => void {
  let before = { width: api.getAppState().width, height: api.getAppState().height };
  return api.onChange((_, { width, height, scrollX, scrollY, zoom }) => {
    const [dx, dy] = [(width - before.width) / 2 / zoom.value, (height - before.height) / 2 / zoom.value];
    before = { width, height };
    if (dx || dy) api.updateScene({ appState: { scrollX: scrollX + dx, scrollY: scrollY + dy } });
  });
}

export function fitToView(api: ExcalidrawImperativeAPI): void {
  if (api.getSceneElements().length > 0)
    api.scrollToContent(undefined, { fitToContent: true, viewportZoomFactor: 0.8 });
}

/** Waits until the editor has loaded its first elements, and brings them into view. `frame` goes on its parent. */
export function useOpening(api: ExcalidrawImperativeAPI | undefined): {
  frame: RefObject<HTMLDivElement | null>;
  isOpen: boolean;
} {
  const frame = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => (frame.current ? keepRepaired(frame.current) : undefined), []);
  useEffect(() => {
    const listening = new AbortController();
    const onDrop = (event: DragEvent): void => api && takeDrop(api, event);
    frame.current?.addEventListener('drop', onDrop, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [api]);
  useEffect(() => {
    if (!api || isOpen) return;
    const check = (): void => {
      if (!api.getAppState().isLoading) setOpen(true);
    };
    check();
    return api.onChange(check);
  }, [api, isOpen]);
  useEffect(() => {
    if (!api || !isOpen) return;
    fitToView(api);
    return keepCentred(api);
  }, [api, isOpen]);
  return { frame, isOpen };
}
