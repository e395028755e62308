import type { Named } from '../convert.ts';
import { withDefaults } from '../defaults.ts';
import { isComplete, type Point, type SceneElement, wordsOf } from '../elements.ts';
import { fontOf } from '../labels.ts';
import { isSame, storedOf } from '../patch/scene.ts';
import { layOutText, type MeasureText } from '../text.ts';

/** One patch or one `create_view` call, while its consequences are worked out. */
export interface Edit {
  before: ReadonlyMap<string, Named>;
  /** The scene as the caller left it. Each step writes to it. */
  elements: Map<string, Named>;
  touched: Set<string>;
  /** The elements that the caller positioned explicitly. They are never moved along with another. */
  placed: ReadonlySet<string>;
  measure: MeasureText;
}

export function differs(a: Named | undefined, b: Named | undefined, fields: readonly string[]): boolean {
  return !!a && !!b && a !== b && fields.some((field) => !isSame(storedOf(a)[field], storedOf(b)[field]));
}

export function change({ elements, touched }: Edit, element: Named, changes: Partial<Named>): void {
  elements.set(element.id, { ...element, ...changes });
  touched.add(element.id);
}

/** The element with the size that it will have, even if it is still shorthand. */
export function measured(draft: Named, measure: MeasureText): SceneElement {
  if (isComplete(draft)) return draft;
  const element = withDefaults(draft, draft.id);
  if (element.type !== 'text') return element;
  return { ...element, ...layOutText(wordsOf(draft), fontOf(element), measure) };
}

/** How far an element has moved, or undefined if it has been resized or turned. */
export function shiftOf(old: SceneElement, now: SceneElement): Point | undefined {
  return differs(old, now, ['width', 'height', 'type']) || (old.angle || 0) !== (now.angle || 0)
    ? undefined
    : [now.x - old.x, now.y - old.y];
}

/** A figure of several parts, such as a table, is a group that has the id of its main part. */
export function isMainPart({ id, groupIds }: Named): boolean {
  return groupIds?.includes(id) ?? false;
}

/** A lifeline or an activation bar of a sequence diagram. */
export function isUprightBar({ type, width, height, groupIds }: SceneElement): boolean {
  return type === 'rectangle' && width <= 16 && height > width && !!groupIds?.length;
}

/** A cylinder is drawn with lines, under such a box, which holds its label and arrows. */
export function isUnseenBox({ strokeColor, backgroundColor }: Named): boolean {
  return strokeColor === 'transparent' && backgroundColor === 'transparent';
}
