import { recordBindings } from '../convert.ts';
import { ENDS, isComplete, isShape, type SceneElement, targetOf, unbind, wordsOf } from '../elements.ts';
import { fontOf, growAround, placeLabel, wrapLabel } from '../labels.ts';
import { applyOps } from '../patch/apply.ts';
import { PLACE } from '../patch/changes.ts';
import { byId, draftOf, isSame, type StoredElement, storedOf } from '../patch/scene.ts';
import { layOutText } from '../text.ts';
import { typicalWidth } from '../typical-width.ts';

type Elements = ReadonlyMap<string, StoredElement>;

const SIZE = ['width', 'height'];
const WRAPPING = ['text', 'originalText', 'fontSize', 'fontFamily'];

const drawn = (element: StoredElement): SceneElement => draftOf(element) as SceneElement;
const isDrawn = (element: StoredElement): boolean => isComplete(draftOf(element));

function agree(a: StoredElement | undefined, b: StoredElement | undefined, fields: string[]): boolean {
  return a === b || (!!a && !!b && fields.every((field) => isSame(a[field], b[field])));
}

/** The shape of a label, or the shapes at an arrow's ends. */
export function hostsOf(element: StoredElement | undefined): string[] {
  if (!element) return [];
  const ids = [element.containerId, ...ENDS.map((end) => targetOf(draftOf(element), end))];
  return [...new Set(ids)].filter((id) => typeof id === 'string');
}

/** A shape shows one label. Where it would have two, the one in `senior` takes the other's words below its own. */
export function withLabelsJoined(elements: StoredElement[], senior: Elements): StoredElement[] {
  const joined = byId(elements);
  const labels = elements.filter(({ containerId }) => containerId);
  for (const ofShape of Map.groupBy(labels, ({ containerId }) => containerId).values()) {
    const first = ofShape.find(({ id }) => senior.has(id));
    const added = ofShape.filter(({ id }) => !senior.has(id));
    if (!first || added.length === 0) continue;
    const texts = new Set([first, ...added].map((label) => wordsOf(draftOf(label))));
    const words = [...texts].join('\n');
    if (texts.size > 1) joined.set(first.id, { ...first, text: words, originalText: words });
    for (const { id } of added) joined.delete(id);
  }
  return [...joined.values()];
}

/** Wraps and measures a text whose words changed outside an editor. Its shape grows if it has to. */
function layOut(text: StoredElement, merged: Map<string, StoredElement>): void {
  const host = merged.get(String(text.containerId));
  if (host) {
    const label = wrapLabel(drawn(text), drawn(host), typicalWidth);
    const grown = isShape(drawn(host)) ? storedOf(growAround(drawn(host), label)) : host;
    if (!agree(grown, host, SIZE)) merged.set(host.id, grown);
    merged.set(text.id, storedOf(label));
    return;
  }
  const width = text.autoResize === false ? drawn(text).width : undefined;
  const block = layOutText(String(text.originalText), fontOf(drawn(text)), typicalWidth, width);
  merged.set(text.id, { ...text, ...block, width: width ?? block.width });
}

/** Re-routes an arrow by replaying its shapes' moves, starting from where they were on the side that drew its path. */
function follow(arrow: StoredElement, merged: Elements, sides: Elements[]): StoredElement {
  const authors = sides.filter((side) => agree(side.get(arrow.id), arrow, PLACE));
  const hosts = hostsOf(arrow).flatMap((id) => merged.get(id) ?? []);
  const seen = (side: Elements): StoredElement[] => hosts.map((host) => side.get(host.id) ?? host);
  const fits = (side: Elements): boolean => seen(side).every((host, at) => agree(host, hosts[at], PLACE));
  if (!authors[0] || authors.some(fits)) return arrow;
  const elements = [...seen(authors[0]).map((host) => ({ ...host, groupIds: [] })), arrow];
  const ops = hosts.map((host) => ({
    op: 'update_element' as const,
    id: host.id,
    changes: Object.fromEntries(PLACE.flatMap((field) => (field in host ? [[field, host[field]]] : []))),
  }));
  const moved = applyOps({ elements, appState: {}, files: {} }, ops).scene.elements;
  return { ...arrow, ...moved.find(({ id }) => id === arrow.id), index: arrow.index };
}

/** An id that no side knows belongs to a label or arrow that is still being made, so it stays listed. */
function withBoundElements(elements: StoredElement[], sides: Elements[]): StoredElement[] {
  return recordBindings(elements.map(drawn)).map((recorded, at) => {
    const element = elements[at] as StoredElement;
    if (recorded === drawn(element)) return element;
    const listed = drawn(element).boundElements ?? [];
    const unfinished = listed.filter(({ id }) => !sides.some((side) => side.has(id)));
    const boundElements = [...(recorded.boundElements ?? []), ...unfinished];
    const isListed = ({ id }: { id: string }): boolean => listed.some((one) => one.id === id);
    return boundElements.length === listed.length && boundElements.every(isListed)
      ? element
      : { ...element, boundElements };
  });
}

/**
 * Repairs the bindings of a merged drawing. Each of `sides` is consistent by itself, but the merge may take a label or
 * an arrow from one and its shape from another. Every other element is returned as the same object.
 */
export function repairBindings(elements: StoredElement[], sides: Elements[]): StoredElement[] {
  const merged = byId(elements);
  const ofType = (type: string): StoredElement[] =>
    [...merged.values()].filter((element) => element.type === type && isDrawn(element));
  const someSideHas = (text: StoredElement, own: string[], hosts: string[]): boolean => {
    const hostId = String(text.containerId);
    return sides.some(
      (side) =>
        agree(side.get(text.id), text, own) &&
        (!side.has(hostId) || agree(side.get(hostId), merged.get(hostId), hosts)),
    );
  };
  const isLost = (id: string): boolean => !merged.has(id) && sides.some((side) => side.has(id));

  for (const text of ofType('text')) if (!someSideHas(text, WRAPPING, SIZE)) layOut(text, merged);
  for (const arrow of ofType('arrow')) {
    const tied = hostsOf(arrow).some(isLost) ? storedOf(unbind(draftOf(arrow), isLost)) : arrow;
    merged.set(arrow.id, follow(tied, merged, sides));
  }
  for (const label of ofType('text')) {
    const host = merged.get(String(label.containerId));
    if (host && !someSideHas(label, PLACE, PLACE))
      merged.set(label.id, storedOf(placeLabel(drawn(label), drawn(host))));
  }
  return withBoundElements([...merged.values()], sides);
}
