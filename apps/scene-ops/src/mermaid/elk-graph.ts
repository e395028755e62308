import type { TextBlock } from '@scratchwork/scene';
import type { ElkExtendedEdge, ElkLabel, ElkNode, LayoutOptions } from 'elkjs/lib/elk-api.js';
import type { Graph, GraphEdge, GraphGroup, GraphNode } from './graph.ts';
import { roomForLoops } from './loops.ts';
import { edgeLabelBlock, endTextBlock, groupTitleBlock } from './words.ts';

export const GROUP_PADDING = 24;
const DIRECTIONS = new Map([
  ['BT', 'UP'],
  ['LR', 'RIGHT'],
  ['RL', 'LEFT'],
]);

/** Set on every group too, since ELK does not inherit these options. */
const LAYERED: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.json.edgeCoords': 'ROOT',
  'elk.json.shapeCoords': 'ROOT',
  'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
  'elk.layered.nodePlacement.bk.fixedAlignment': 'BALANCED',
  'elk.layered.spacing.nodeNodeBetweenLayers': '48',
  'elk.layered.spacing.edgeNodeBetweenLayers': '28',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '16',
  'elk.spacing.nodeNode': '44',
  'elk.spacing.edgeNode': '24',
  'elk.spacing.edgeEdge': '18',
  'elk.spacing.edgeLabel': '8',
  'elk.spacing.componentComponent': '48',
};

const portOf = (node: string): string => `the way into ${node}`;

function elkEdge(
  { from, to, label, endTexts = [undefined, undefined] }: GraphEdge,
  index: number,
): ElkExtendedEdge {
  const room = (id: string, { width, height }: TextBlock, layoutOptions: LayoutOptions): ElkLabel => ({
    id,
    text: id,
    width: width + 8,
    height,
    layoutOptions,
  });
  const labels = [
    label ? room('label', edgeLabelBlock(label), { 'elk.edgeLabels.inline': 'true' }) : [],
    ...['TAIL', 'HEAD'].map((end, at) =>
      endTexts[at] ? room(end, endTextBlock(endTexts[at]), { 'elk.edgeLabels.placement': end }) : [],
    ),
  ].flat();
  return { id: `edge ${index}`, sources: [from], targets: [to], labels };
}

/** The groups that an edge enters or leaves. Only the others can be laid out alone, in a direction of their own. */
function crossedGroups({ nodes, groups, edges }: Graph): Set<string> {
  const parents = new Map([...nodes, ...groups].map(({ id, parent }) => [id, parent]));
  const around = (id: string): string[] => {
    const parent = parents.get(id);
    return parent === undefined ? [] : [parent, ...around(parent)];
  };
  return new Set(
    edges.flatMap(({ from, to }) => [...new Set(around(from)).symmetricDifference(new Set(around(to)))]),
  );
}

/** Puts a graph in ELK's terms. */
export class ElkGraph {
  /** The edges from a node to itself, by that node. ELK never sees them. */
  readonly loops: Map<string, GraphEdge[]>;
  /** The edges that ELK routes, in its order. */
  readonly links: GraphEdge[];
  /** The nodes and groups whose edges run left or right. Filled by `build`. */
  readonly sideways = new Set<string>();
  readonly #graph: Graph;
  readonly #crossed: Set<string>;
  readonly #nodesIn: Map<string | undefined, GraphNode[]>;
  readonly #groupsIn: Map<string | undefined, GraphGroup[]>;
  readonly #hasEndTexts: boolean;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.loops = Map.groupBy(
      graph.edges.filter(({ from, to }) => from === to),
      ({ from }) => from,
    );
    this.links = graph.edges.filter(({ from, to }) => from !== to);
    this.#crossed = crossedGroups(graph);
    this.#nodesIn = Map.groupBy(graph.nodes, ({ parent }) => parent);
    this.#groupsIn = Map.groupBy(graph.groups, ({ parent }) => parent);
    this.#hasEndTexts = graph.edges.some(({ endTexts }) => endTexts?.some(Boolean));
  }

  /** `extraWidths` pads groups beyond what their children need. */
  build(extraWidths: Map<string, number>): ElkNode {
    const { direction, nodes } = this.#graph;
    const ports = new Map(nodes.flatMap(({ id, joinsEdges }) => (joinsEdges ? [[id, portOf(id)]] : [])));
    return {
      id: 'the whole diagram',
      layoutOptions: this.#optionsOf(undefined, direction),
      children: this.#childrenOf(undefined, direction, extraWidths),
      edges: this.links.map((edge, at) => elkEdge({ ...edge, to: ports.get(edge.to) ?? edge.to }, at)),
    };
  }

  #optionsOf(group: string | undefined, direction: string): LayoutOptions {
    const isOpen =
      this.#crossed.has(group ?? '') || this.#groupsIn.get(group)?.some(({ id }) => this.#crossed.has(id));
    const isSideways = direction === 'LR' || direction === 'RL';
    return {
      ...LAYERED,
      'elk.direction': DIRECTIONS.get(direction) ?? 'DOWN',
      'elk.hierarchyHandling': isOpen ? 'INCLUDE_CHILDREN' : 'SEPARATE_CHILDREN',
      'elk.spacing.portPort': this.#hasEndTexts ? (isSideways ? '44' : '60') : '22',
      // Siblings keep the order in which they were written. ELK fails on this across groups.
      ...(!isOpen && { 'elk.layered.considerModelOrder.strategy': 'PREFER_EDGES' }),
    };
  }

  #childrenOf(group: string | undefined, direction: string, extraWidths: Map<string, number>): ElkNode[] {
    const children = [
      ...(this.#nodesIn.get(group) ?? []).map(
        ({ id, figure, joinsEdges }): ElkNode => ({
          id,
          width: figure.width,
          height: figure.height,
          ports: joinsEdges ? [{ id: portOf(id) }] : [],
        }),
      ),
      ...(this.#groupsIn.get(group) ?? []).map((inner) => this.#groupNode(inner, direction, extraWidths)),
    ];
    const stretchy = new Set(
      this.#nodesIn.get(group)?.flatMap(({ id, figure }) => (figure.isRigid ? [] : [id])),
    );
    const isSideways = direction === 'LR' || direction === 'RL';
    for (const { id } of isSideways ? children : []) this.sideways.add(id);
    return children.map((child) => this.#withRoom(child, stretchy.has(child.id), isSideways));
  }

  /** Lets a node grow to keep its edges apart, and keeps room beside it for its loops. */
  #withRoom(node: ElkNode, stretches: boolean, isSideways: boolean): ElkNode {
    const loops = this.loops.get(node.id);
    const room = loops && roomForLoops(loops, isSideways);
    const placement = isSideways ? 'OUTSIDE V_TOP H_CENTER' : 'OUTSIDE H_RIGHT V_CENTER';
    const labels = room
      ? [{ text: 'loops', ...room, layoutOptions: { 'elk.nodeLabels.placement': placement } }]
      : [];
    if (!stretches) return { ...node, labels };
    const width = Math.max(node.width ?? 0, isSideways ? (room?.width ?? 0) : 0);
    const height = Math.max(node.height ?? 0, isSideways ? 0 : (room?.height ?? 0));
    const layoutOptions = {
      'elk.nodeSize.constraints': 'PORTS MINIMUM_SIZE',
      'elk.nodeSize.minimum': `(${width},${height})`,
    };
    return { ...node, labels, layoutOptions };
  }

  #groupNode(
    { id, title, direction: own }: GraphGroup,
    outer: string,
    extraWidths: Map<string, number>,
  ): ElkNode {
    const direction = this.#crossed.has(id) ? outer : (own ?? outer);
    const { width, height } = groupTitleBlock(title);
    const top = GROUP_PADDING + (title ? height : 0);
    const side = GROUP_PADDING + (extraWidths.get(id) ?? 0) / 2;
    const padding = `[top=${top},left=${side},bottom=${GROUP_PADDING},right=${side}]`;
    return {
      id,
      width: width + 2 * GROUP_PADDING,
      height: top + GROUP_PADDING,
      layoutOptions: { ...this.#optionsOf(id, direction), 'elk.padding': padding },
      children: this.#childrenOf(id, direction, extraWidths),
    };
  }
}
