// What the jobs work on. Every server is given the same.

export interface ProjectNote {
  title: string;
  text: string;
}

const SEEDS: [string, string][] = [
  [
    'Invoice retries',
    'A failed invoice is retried 3 times, an hour apart. More attempts annoyed the card networks.',
  ],
  [
    'Release checklist',
    'Tag the commit, wait for the images, deploy to staging, and watch errors for a day.',
  ],
  [
    'On-call handover',
    'Hand over on Mondays at ten. List the open incidents and the alerts that were silenced.',
  ],
  [
    'Search latency',
    'The slow queries came from a missing index on tenant and date. Adding it saved 800 ms.',
  ],
  ['Currency rounding', 'Amounts are whole cents. Round half to even, once, on the total of an invoice.'],
  [
    'Login outage',
    'A certificate ran out on a Sunday. Renewal is now automatic, and an alert fires a month ahead.',
  ],
  ['Data retention', 'Logs are kept for 30 days and audit records for seven years, as the lawyers advised.'],
  ['Mobile roadmap', 'Offline drafts come first, then push messages. A tablet layout waits until next year.'],
];
export const NOTES: ProjectNote[] = SEEDS.map(([title, text]) => ({ title, text }));

export const DECISION: ProjectNote = {
  title: 'Job queue',
  text: 'We keep the job queue in PostgreSQL. Kafka was ruled out, since nobody here can operate it.',
};
export const FOLLOW_UP = 'Look again if we pass 500 jobs a second.';

const REGIONS = ['north', 'south', 'east', 'west'];
const rows = Array.from({ length: 200 }, (_, at) => `${REGIONS[at % REGIONS.length]},${at}`);
export const SALES = { path: 'sales.csv', content: `region,amount\n${rows.join('\n')}\n` };
export const PEEK = 'print(*open("sales.csv").readlines()[:3])';
export const LOAD = 'import csv\nrows = list(csv.DictReader(open("sales.csv")))';
export const SUM = 'print(sum(int(row["amount"]) for row in rows if row["region"] == "north"))';
export const NORTH_TOTAL = '4900';

export const FLOWCHART = 'flowchart LR\n  web[Web] --> api[API] --> db[Database]';
