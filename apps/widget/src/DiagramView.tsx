import type { Box, SceneElement } from '@scratchwork/scene';
import morphdom from 'morphdom';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { fixViewBox4x3, glide, sceneToSvgViewBox } from './camera.ts';
import { prefersStillness } from './motion.ts';
import { drawPicture } from './picture.ts';

/** One SVG that lasts, patched with each new picture so that what is already there does not animate again. */
class Stage {
  readonly #svg: SVGSVGElement;
  #origin = { minX: 0, minY: 0 };
  #view: Box | undefined;
  #target: Box | undefined;
  #isGliding = false;
  #hasHadCamera = false;

  constructor(svg: SVGSVGElement) {
    this.#svg = svg;
  }

  async show(
    elements: readonly SceneElement[],
    files: object | undefined,
    isStale: () => boolean,
  ): Promise<void> {
    const { svg, ...origin } = await drawPicture(elements, files);
    if (isStale()) return;
    morphdom(this.#svg, svg, { childrenOnly: true });
    this.#origin = origin;
    this.#frameView();
  }

  /** The first camera snaps into place, even after a default view. Later ones glide. */
  aim(target: Box, isCamera: boolean): void {
    this.#target = target;
    if (!this.#view || (isCamera && !this.#hasHadCamera) || prefersStillness()) this.#view = target;
    this.#hasHadCamera ||= isCamera;
    this.#frameView();
    if (!this.#isGliding) requestAnimationFrame(this.#step);
    this.#isGliding = true;
  }

  readonly #step = (): void => {
    if (this.#view && this.#target) this.#view = glide(this.#view, this.#target);
    this.#frameView();
    this.#isGliding = this.#view !== this.#target;
    if (this.#isGliding) requestAnimationFrame(this.#step);
  };

  #frameView(): void {
    if (!this.#view) return;
    const { x, y, w, h } = sceneToSvgViewBox(this.#view, this.#origin.minX, this.#origin.minY);
    this.#svg.setAttribute('viewBox', `${x} ${y} ${w} ${h}`);
    fixViewBox4x3(this.#svg);
  }
}

interface Props {
  elements: readonly SceneElement[];
  files: object | undefined;
  background: string;
  view: Box;
  /** Whether the view comes from a camera, and not from the default. */
  isCamera: boolean;
  onFailure: (error: unknown) => void;
}

export function DiagramView({ elements, files, background, view, isCamera, onFailure }: Props): ReactElement {
  const svg = useRef<SVGSVGElement>(null);
  const [stage, setStage] = useState<Stage>();
  useEffect(() => setStage(svg.current ? new Stage(svg.current) : undefined), []);
  useEffect(() => stage?.aim(view, isCamera), [stage, view, isCamera]);
  useEffect(() => {
    let isStale = false;
    // A failure leaves the last picture where it is.
    stage?.show(elements, files, () => isStale).catch(onFailure);
    return () => {
      isStale = true;
    };
  }, [stage, elements, files, onFailure]);
  return (
    <svg
      ref={svg}
      className="picture"
      role="img"
      aria-label="Diagram"
      style={{ backgroundColor: background }}
    />
  );
}
