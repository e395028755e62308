import { startStack } from '@scratchwork/testing';
import { bareClient, type Call } from '../harness/clients.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { judged, type Row } from '../harness/table.ts';
import { bothMedians, interleave, median, percentile, time } from '../harness/timing.ts';

/** A square grid of labelled boxes, each with an arrow from a neighbour. */
function sceneOf(count: number): string {
  const columns = Math.ceil(Math.sqrt(count / 2));
  const entries = Array.from({ length: count / 2 }, (_, at) => {
    const place = { x: (at % columns) * 220, y: Math.floor(at / columns) * 140, width: 150, height: 70 };
    const from = at % columns === 0 ? Math.abs(at - columns) : at - 1;
    return [
      {
        type: 'rectangle',
        id: `n${at}`,
        ...place,
        backgroundColor: '#a5d8ff',
        label: { text: `Service ${at}` },
      },
      { type: 'arrow', id: `e${at}`, start: { id: `n${from}` }, end: { id: `n${at}` } },
    ];
  });
  return JSON.stringify(entries.flat());
}

/** A tree, in which every fifth node is a decision and has a labelled edge back. */
function flowchartOf(count: number): string {
  const lines = Array.from({ length: count - 1 }, (_, parentTwice) => {
    const [parent, node] = [`n${Math.floor(parentTwice / 2)}`, parentTwice + 1];
    return node % 5 === 0
      ? `${parent} --> n${node}{Check ${node}} -->|retry| ${parent}`
      : `${parent} --> n${node}[Step ${node}]`;
  });
  return `flowchart TD\n${lines.join('\n')}`;
}

async function renderer(call: Call, count: number): Promise<() => Promise<unknown>> {
  const [checkpointId] = /[\da-f]{18}/.exec(await call('create_view', { elements: sceneOf(count) })) ?? [];
  return () => call('render_diagram', { checkpointId });
}

/** Moves another box each time, so that its arrows are routed again. */
async function editor(call: Call, count: number): Promise<() => Promise<unknown>> {
  const [diagramId] = /[\da-f-]{36}/.exec(await call('create_view', { elements: sceneOf(count) })) ?? [];
  const columns = Math.ceil(Math.sqrt(count / 2));
  let edits = 0;
  return () => {
    const at = edits % (count / 2);
    const changes = { y: Math.floor(at / columns) * 140 + 10 + (Math.floor(edits++ / (count / 2)) % 2) * 15 };
    return call('edit_diagram', { diagramId, ops: [{ op: 'update_element', id: `n${at}`, changes }] });
  };
}

interface Work {
  what: string;
  rounds: number;
  limit: number;
  small: () => Promise<unknown>;
  /** Ten times the size. */
  large: () => Promise<unknown>;
}

async function* bothSizes(run: Run, { what, rounds, limit, small, large }: Work): AsyncIterable<Row> {
  const alone = await interleave(run.scaled(rounds, 20), { small: () => time(small) });
  yield judged(
    `${what}, p95`,
    percentile(alone.small, 95),
    ['≤', limit, ' ms'],
    `p50 ${Math.round(median(alone.small))} ms`,
  );
  const both = await interleave(run.scaled(10, 3), { small: () => time(small), large: () => time(large) });
  const ratio = median(both.large) / median(both.small);
  yield judged(
    `${what}, p50 of ten times the size over it`,
    ratio,
    ['≤', 12, '×'],
    bothMedians(both.large, both.small),
  );
}

export const diagrams: Suite = {
  name: 'diagrams',
  about: 'Drawing, editing, rendering and Mermaid layout, warm, and drawing while another call renders.',
  async *measure(run) {
    const stack = run.adopt(await startStack(), (running) => running.stop());
    const call = await bareClient(run, stack);
    const drawer = (elements: string) => (): Promise<unknown> => call('create_view', { elements });
    const converter = (mermaid: string) => (): Promise<unknown> => call('diagram_from_mermaid', { mermaid });
    const [drawSmall, renderLarge] = [drawer(sceneOf(100)), await renderer(call, 1000)];
    yield* bothSizes(run, {
      what: 'create_view of 100 elements',
      rounds: 200,
      limit: 50,
      small: drawSmall,
      large: drawer(sceneOf(1000)),
    });
    yield* bothSizes(run, {
      what: 'edit_diagram of 100 elements',
      rounds: 200,
      limit: 50,
      small: await editor(call, 100),
      large: await editor(call, 1000),
    });
    yield* bothSizes(run, {
      what: 'PNG of 100 elements',
      rounds: 40,
      limit: 300,
      small: await renderer(call, 100),
      large: renderLarge,
    });
    const [small, large] = [converter(flowchartOf(50)), converter(flowchartOf(500))];
    yield* bothSizes(run, { what: 'Mermaid layout of 50 nodes', rounds: 40, limit: 500, small, large });

    const meanwhile: number[] = [];
    for (let round = 0; round < run.scaled(10, 3); round++) {
      let isRendering = true;
      const rendering = renderLarge().finally(() => {
        isRendering = false;
      });
      while (isRendering) meanwhile.push(await time(drawSmall));
      await rendering;
    }
    const note = `p50 ${Math.round(median(meanwhile))} ms`;
    yield judged(
      'create_view of 100 elements beside a PNG of 1,000, p95',
      percentile(meanwhile, 95),
      ['≤', 100, ' ms'],
      note,
    );
  },
};
