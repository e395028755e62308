import { sha256 } from '@scratchwork/service-kit';

export interface Note {
  title: string;
  /** About 300 bytes. */
  text: string;
  /** Two words that stand together in the text, and in few other notes. */
  phrase: string;
  /** Asks for the note as an agent might. */
  question: string;
}

const words = (list: string): string[] => list.split(/,\s*/);

const WORDS = {
  person: words(
    'Amara, Bruno, Chen, Dalia, Emil, Farah, Goran, Hana, Ivan, Jun, Kofi, Lena, Mateo, Nora, Omar, Priya',
  ),
  name: words(`amber, anchor, aspen, badger, basalt, birch, canyon, cedar, cobalt, comet, coral, cricket, delta, dune,
    eagle, ember, falcon, fern, fjord, garnet, glacier, granite, harbor, hazel, heron, indigo, iris, jade, juniper,
    lagoon, lantern, lotus, maple, meadow, meteor, nectar, nickel, oak, olive, orchid, otter, pebble, pine, prairie,
    quartz, raven, reef, saffron, sparrow, summit, thistle, tiger, tulip, velvet, walnut, willow, wren, zephyr`),
  part: words(`scheduler, importer, cache, ledger, parser, dashboard, queue, indexer, proxy, mailer, renderer, crawler,
    checkout, uploader, catalog, tokenizer, firewall, planner, compiler, archive, calendar, router, wallet, sandbox,
    forecast, pipeline, replica, monitor, exporter, editor, registry, simulator, inventory, payroll, webhook, player`),
  fault: words(`times out, leaks memory, drops messages, returns stale data, deadlocks, rejects valid input,
    doubles the charge, loses its session, floods the log, skips records, crashes on start, rounds badly,
    garbles accents, ignores the time zone, runs out of disk, retries for ever, shows a blank page, sorts wrongly`),
  when: words(`under heavy load, after a restart, on the first of the month, for new accounts, on slow networks,
    during the nightly backup, behind the load balancer, with large attachments, in the mobile app, after a failover,
    when two people edit at once, once the token expires, on older browsers, in the staging cluster`),
  fix: words(`add an index, raise the pool size, pin the dependency, batch the writes, rotate the certificate,
    split the table, cache the lookup, roll back the release, stream the response, validate the header,
    shorten the lock, move the job to a worker, compress the payload, rewrite the query, add a feature flag`),
  thing:
    words(`invoice, thumbnail, contract, shipment, password, refund, timetable, translation, survey, licence,
    snapshot, address, coupon, receipt, playlist, prescription, ticket, booking, sensor reading, tax report, map tile`),
  day: words(
    'Monday, Tuesday, Wednesday, Thursday, Friday, the weekend, the next sprint, the audit, the launch',
  ),
};

const SENTENCES = [
  '{person} saw that the {name} {part} {fault} {when}.',
  'We agreed to {fix} before {day}.',
  'The alternative was to {fix}, but every {thing} would have to be checked again.',
  'It failed with error E{number} in {part}.ts.',
  'About {number} {thing} records are affected, mostly {when}.',
  'Ask {person} whether the {part} still needs the old {thing} format.',
  'Next step: {fix}, then watch the {part} until {day}.',
  'Latency fell to {number} ms once {person} found time to {fix}.',
  'A customer wrote that their {thing} never arrived.',
  'Set {name}_{part}_limit to {number} to reproduce it.',
  '{person} doubts this, since the {part} also {fault}.',
  'Each {thing} is kept for {number} days.',
];

/** The same seed always gives the same numbers, from 0 up to 1. */
export function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** The same number always gives the same note. */
export function note(number: number): Note {
  const random = randomFrom(number);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)] ?? '';
  const fill = (_slot: string, kind: keyof typeof WORDS | 'number'): string =>
    kind === 'number' ? String(Math.floor(random() ** 3 * 9000) + 2) : pick(WORDS[kind]);
  const [phrase, fault, when] = [
    `${pick(WORDS.name)} ${pick(WORDS.part)}`,
    pick(WORDS.fault),
    pick(WORDS.when),
  ];
  let text = `The ${phrase} ${fault} ${when}.`;
  for (const length = 190 + random() * 160; text.length < length; ) {
    text += ` ${pick(SENTENCES).replace(/\{(\w+)\}/g, fill)}`;
  }
  return { title: `Note ${number}`, text, phrase, question: `why the ${phrase} ${fault} ${when}` };
}

export function notes(first: number, count: number): Note[] {
  return Array.from({ length: count }, (_, offset) => note(first + offset));
}

/** Changes when the notes do, so that a store seeded with others is not reused. */
export const EDITION = sha256(JSON.stringify(notes(0, 100))).toString('hex', 0, 4);

/** Exactly `bytes` of paragraphs. */
export function longText(first: number, bytes: number): string {
  let text = '';
  for (let number = first; text.length < bytes; number++) text += `${note(number).text}\n\n`;
  return text.slice(0, bytes);
}

let nextFreshNumber = 100_000_000;

/** A note that no seeded store holds, and that no earlier call gave. */
export function freshNote(): Note {
  return note(nextFreshNumber++);
}
