import { freshNote, type Note, note, notes, randomFrom } from '../harness/notes.ts';
import { cellOf, hybridSearch } from '../harness/pads.ts';
import { padId, startSeeded } from '../harness/seeded-store.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, type Row, shown } from '../harness/table.ts';
import { bothMedians, interleave, median, time } from '../harness/timing.ts';
import { startBasicMemory } from '../peers/basic-memory.ts';
import type { NoteServer } from '../peers/note-server.ts';
import { startServerMemory } from '../peers/server-memory.ts';

/** Gives every server the same note in each round. */
async function race(
  label: string,
  [product, ...rivals]: [NoteServer, ...NoteServer[]],
  rounds: number,
  nextNote: () => Note,
  act: (server: NoteServer, note: Note) => Promise<unknown>,
  least = 1,
): Promise<Row[]> {
  const drawn: Note[] = [];
  const side = (server: NoteServer) => (round: number) => {
    const entry = drawn[round] ?? nextNote();
    drawn[round] = entry;
    return time(() => act(server, entry));
  };
  const sides = Object.fromEntries([product, ...rivals].map((server) => [server.name, side(server)]));
  const samples = await interleave(rounds, sides);
  const ours = samples[product.name] ?? [];
  return rivals.map(({ name }) => {
    const theirs = samples[name] ?? [];
    const speed = median(theirs) / median(ours);
    return judged(
      `${label}, speed over ${name}`,
      speed,
      ['≥', least, '×'],
      `p50 ${bothMedians(ours, theirs)}`,
    );
  });
}

async function find(server: NoteServer, { phrase }: Note): Promise<void> {
  if ((await server.search(phrase)) === 0) throw new Error(`${server.name} did not find "${phrase}".`);
}

export const peers: Suite = {
  name: 'peers',
  about: 'Write and search at 10,000 notes, against server-memory and basic-memory.',
  async *measure(run) {
    const { call, cells, pads } = await startSeeded(run, run.scaled(10_000));
    const random = randomFrom(3);
    const product: NoteServer = {
      name: 'Scratchwork',
      write: (entry) =>
        call('scratch_append_cell', { scratch_id: padId(Math.floor(random() * pads)), cell: cellOf(entry) }),
      search: async (phrase) =>
        (await hybridSearch(call, phrase)).filter(({ snippet }) => snippet.includes(phrase)).length,
    };
    const seeds = notes(0, cells);
    const servers: [NoteServer, ...NoteServer[]] = [
      product,
      await startServerMemory(run, seeds),
      await startBasicMemory(run, seeds),
    ];
    const rounds = run.scaled(200, 20);
    const seededNote = (): Note => note(Math.floor(random() * cells));
    yield* await race(`Search at ${shown(cells)} notes`, servers, rounds, seededNote, find, 1.5);
    yield* await race(`Write at ${shown(cells)} notes`, servers, rounds, freshNote, (server, entry) =>
      server.write(entry),
    );
  },
};
