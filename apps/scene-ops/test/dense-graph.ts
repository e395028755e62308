/** A flowchart whose labelled edges join nodes at random, the same ones each time. */
export function denseGraph(nodes: number, edges: number, groups = 0): string {
  let state = 7;
  const anyNode = (): number => {
    state = (state * 48271) % 2147483647;
    return state % nodes;
  };
  const names = Array.from({ length: nodes }, (_, at) => `n${at}`);
  const subgraphs = Array.from({ length: groups }, (_, group) =>
    [`subgraph g${group}`, ...names.filter((_name, at) => at % groups === group), 'end'].join('\n'),
  );
  const links = Array.from({ length: edges }, (_, at) => `n${at % nodes} -->|step ${at}| n${anyNode()}`);
  return ['flowchart TD', ...subgraphs, ...links].join('\n');
}
