import type { Box, Point } from '@scratchwork/scene';
import type { GraphEdge } from './graph.ts';
import { edgeLabelBlock } from './words.ts';

// ELK's own loops are too tight to carry a label, so it is only asked to keep room beside the node.

const LEG = 30;
const GAP = 12;
const GAP_FOR_TEXTS = 60;

interface Size {
  width: number;
  height: number;
}

export interface Loop {
  path: Point[];
  /** Where the texts at the two ends begin. */
  endTexts: Point[];
}

/** How far a loop reaches out from its node, and how wide it is along the node's side. */
function extentOf(
  { label, endTexts }: GraphEdge,
  isOnTop: boolean,
): { reach: number; span: number; overhang: number } {
  const { width, height } = label ? edgeLabelBlock(label) : { width: 0, height: 0 };
  const [out, along] = isOnTop ? [height, width] : [width, height];
  return {
    reach: LEG + out / 2 + (endTexts?.some(Boolean) ? 16 : 0),
    span: Math.max(28, along + 28),
    overhang: out / 2 + GAP,
  };
}

const gapOf = (edges: GraphEdge[]): number =>
  edges.some(({ endTexts }) => endTexts?.some(Boolean)) ? GAP_FOR_TEXTS : GAP;

/** The room that a node's loops take: on its top in a sideways layout, and else on its right. */
export function roomForLoops(edges: GraphEdge[], isOnTop: boolean): Size {
  const extents = edges.map((edge) => extentOf(edge, isOnTop));
  const out = Math.max(...extents.map(({ reach, overhang }) => reach + overhang));
  const along = extents.reduce((sum, { span }) => sum + span + gapOf(edges), 2 * GAP - gapOf(edges));
  return isOnTop ? { width: along, height: out } : { width: out, height: along };
}

/** Side by side, in the order given. */
export function routeLoops(edges: GraphEdge[], node: Box, isOnTop: boolean): Loop[] {
  const room = roomForLoops(edges, isOnTop);
  const [side, wanted] = isOnTop ? [node.width, room.width] : [node.height, room.height];
  const squeeze = Math.min(1, side / wanted);
  const at = (out: number, along: number): Point =>
    isOnTop ? [node.x + along, node.y - out] : [node.x + node.width + out, node.y + along];
  let next = (side - wanted * squeeze) / 2 + GAP * squeeze;
  return edges.map((edge) => {
    const { reach, span } = extentOf(edge, isOnTop);
    const [from, to] = [next, next + span * squeeze];
    next = to + gapOf(edges) * squeeze;
    return {
      path: [at(0, from), at(reach, from), at(reach, to), at(0, to)],
      endTexts: isOnTop ? [at(26, from - 44), at(26, to + 10)] : [at(4, from - 28), at(4, to + 10)],
    };
  });
}
