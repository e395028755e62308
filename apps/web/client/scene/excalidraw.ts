import '@excalidraw/excalidraw/index.css';
import './canvas.css';
import type { ExcalidrawImperativeAPI, ExcalidrawProps } from '@excalidraw/excalidraw/types';
import { type RefObject, useEffect, useRef, useState } from 'react';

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

/** Excalidraw leaves its menu button without a name, and makes a new one whenever its layout changes. */
function keepMenuNamed(frame: HTMLElement): () => void {
  const name = (): void =>
    frame.querySelector('.main-menu-trigger:not([aria-label])')?.setAttribute('aria-label', 'Canvas menu');
  const observer = new MutationObserver(name);
  observer.observe(frame, { childList: true, subtree: true });
  name();
  return () => observer.disconnect();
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
  useEffect(() => (frame.current ? keepMenuNamed(frame.current) : undefined), []);
  useEffect(() => {
    if (!api || isOpen) return;
    const check = (): void => {
      if (!api.getAppState().isLoading) setOpen(true);
    };
    check();
    return api.onChange(check);
  }, [api, isOpen]);
  useEffect(() => {
    if (api && isOpen) fitToView(api);
  }, [api, isOpen]);
  return { frame, isOpen };
}
