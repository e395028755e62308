import { alongPath, type Box, type Draft, labelColour, type Point } from '@scratchwork/scene';
import { FILLS, type Figure, labelled, type Paint } from './figures.ts';
import { NODE_FONT } from './words.ts';

/** Half the depth of the ellipse at each end. */
const BULGE = 11;
const ARC_STEPS = 12;

/** Half an ellipse from one side to the other, as distances across and along the cylinder. */
function arc(across: number, along: number, bulge: number): Point[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step): Point => {
    const angle = (Math.PI * step) / ARC_STEPS;
    return [(across * (1 - Math.cos(angle))) / 2, along + bulge * Math.sin(angle)];
  });
}

function outlinesOf({ x, y, width, height }: Box, isLying: boolean): { body: Point[]; rim: Point[] } {
  const [across, length] = isLying ? [height, width] : [width, height];
  const place = ([side, along]: Point): Point =>
    isLying ? [x + width - along, y + side] : [x + side, y + along];
  const around = [...arc(across, BULGE, -BULGE), ...arc(across, length - BULGE, BULGE).reverse()];
  return { body: [...around, ...around.slice(0, 1)].map(place), rim: arc(across, BULGE, BULGE).map(place) };
}

/**
 * Excalidraw cannot bind a label or an arrow to a line, so an invisible rectangle over the outline takes those
 * bindings.
 */
export function cylinder(
  text: string,
  look: Draft,
  paint: Paint,
  { isLying = false, fontSize = NODE_FONT } = {},
): Figure {
  const { link, width: _width, ...style } = { strokeColor: FILLS.ink, ...look, ...paint.shape };
  const unseen: Draft = { ...look, link, strokeColor: 'transparent', backgroundColor: 'transparent' };
  const textColour = paint.textColour ?? labelColour(style);
  const box = labelled(text, unseen, { shape: {}, textColour }, fontSize);
  return {
    width: box.width + (isLying ? 2 * BULGE : 0),
    height: box.height + (isLying ? 0 : 2.5 * BULGE),
    draw(id, place) {
      const { body, rim } = outlinesOf(place, isLying);
      const line = { ...style, type: 'line', roughness: 0.4 } as const;
      const parts: Draft[] = [
        { ...line, id: `${id}_body`, ...alongPath(body) },
        { ...line, id: `${id}_rim`, ...alongPath(rim), backgroundColor: 'transparent' },
        ...box.draw(id, place),
      ];
      return parts.map((part) => ({ ...part, groupIds: [id] }));
    },
  };
}
