import type { Box, Draft, Point } from '@scratchwork/scene';
import type { Figure, Paint } from './figures.ts';

export interface GraphNode {
  id: string;
  parent?: string;
  figure: Figure;
  /** It is too small for several arrowheads, so the edges into it join. */
  joinsEdges?: boolean;
}

export interface GraphGroup {
  id: string;
  parent?: string;
  title: string;
  direction?: string;
  paint: Paint;
}

export interface GraphEdge {
  from: string;
  to: string;
  label?: string;
  /** Arrowheads and stroke. */
  look: Partial<Draft>;
  /** Small texts beside the two ends. */
  endTexts?: [start: string | undefined, end: string | undefined];
  /** It only steers the layout. */
  isHidden?: boolean;
}

/** What flowcharts, mind maps and state, class, ER and C4 diagrams all come down to. */
export interface Graph {
  /** `TB`, `TD`, `BT`, `LR` or `RL`. */
  direction: string;
  /** Its branches spread to both sides of its first node. */
  isTree?: boolean;
  nodes: GraphNode[];
  groups: GraphGroup[];
  edges: GraphEdge[];
  warnings?: string[];
}

export interface Route {
  path: Point[];
  /** The centre of the room kept for the label. */
  labelAt?: Point;
  /** Where the texts at the two ends begin. */
  endTexts: (Point | undefined)[];
}

export interface Layout {
  boxes: Map<string, Box>;
  routes: Map<GraphEdge, Route>;
}

/** The model that a Mermaid diagram plugin parses to. */
export type ModelOf<Plugin extends { parse: (...args: never[]) => { model: unknown } }> = ReturnType<
  Plugin['parse']
>['model'];
