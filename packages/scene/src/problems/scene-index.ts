import Flatbush from 'flatbush';
import { alphaOf } from '../colours.ts';
import {
  type Box,
  indexById,
  isFrame,
  isShape,
  labelsByContainer,
  type SceneElement,
  wordsOf,
} from '../elements.ts';
import { boundsOf, holds, outlineOf } from '../geometry.ts';

export interface Problem {
  kind: 'overlap' | 'text_overflow' | 'dangling_arrow' | 'arrow_through_shape' | 'low_contrast';
  ids: string[];
  message: string;
}

/** Shapes this narrow are lifelines, rules and dots, which other things are meant to cross. */
const THIN = 16;

/** A shape with no stroke or fill is still there for a reader if it has a label, or is part of a figure. */
function isUnseen(element: SceneElement): boolean {
  if (element.opacity === 0) return true;
  if (element.type === 'text') return !wordsOf(element).trim();
  const isBare = isShape(element) && !element.boundElements?.length && !element.groupIds?.length;
  return isBare && element.strokeColor === 'transparent' && alphaOf(element.backgroundColor) === 0;
}

export function shareGroup(a: SceneElement, b: SceneElement): boolean {
  return a.groupIds?.some((group) => b.groupIds?.includes(group)) ?? false;
}

/** Whether an element takes up room that others should keep clear of. */
export function isSolid(element: SceneElement): boolean {
  if (element.points || isFrame(element) || isUnseen(element)) return false;
  return element.type === 'text' || Math.min(element.width, element.height) > THIN;
}

export function encloses(outer: SceneElement, inner: SceneElement): boolean {
  return outer.type !== 'text' && holds(outlineOf(outer, 2), outlineOf(inner));
}

/** A scene, indexed by id and by place. */
export class SceneIndex {
  readonly elements: readonly SceneElement[];
  readonly byId: Map<string, SceneElement>;
  readonly labels: Map<string, SceneElement>;
  readonly #layers: Map<SceneElement, number>;
  readonly #places: Flatbush;
  readonly #zones = new Map<SceneElement, boolean>();

  /** Takes at least one element. */
  constructor(elements: readonly SceneElement[]) {
    this.elements = elements;
    this.byId = indexById(elements);
    this.labels = labelsByContainer(elements);
    this.#layers = new Map(elements.map((element, layer) => [element, layer]));
    this.#places = new Flatbush(elements.length);
    for (const element of elements) {
      const { x, y, width, height } = boundsOf([element]);
      this.#places.add(x, y, x + width, y + height);
    }
    this.#places.finish();
  }

  /** The elements whose bounds touch the box, back first. */
  near({ x, y, width, height }: Box): SceneElement[] {
    const layers = this.#places.search(x, y, x + width, y + height).sort((a, b) => a - b);
    return layers.flatMap((layer) => this.elements[layer] ?? []);
  }

  /** A label's container, or else the element itself. A label is drawn with its container, and reported as it. */
  ownerOf(element: SceneElement): SceneElement {
    return this.byId.get(element.containerId ?? '') ?? element;
  }

  layerOf(element: SceneElement): number {
    return this.#layers.get(this.ownerOf(element)) ?? 0;
  }

  /** Whether the shape wholly holds another. */
  isZone(shape: SceneElement): boolean {
    const isZone =
      this.#zones.get(shape) ??
      this.near(boundsOf([shape])).some(
        (other) => other !== shape && other.type !== 'text' && !other.points && encloses(shape, other),
      );
    this.#zones.set(shape, isZone);
    return isZone;
  }
}
