import type { Checker } from '../report.ts';

type Loader = () => Promise<{ check: Checker }>;

const FAMILIES: [languages: string[], load: Loader][] = [
  [['json', 'jsonc', 'jsonl'], () => import('./json.ts')],
  [['yaml'], () => import('./yaml.ts')],
  [['md'], () => import('./markdown.ts')],
  [['py'], () => import('./python.ts')],
  [['js', 'jsx', 'ts', 'tsx'], () => import('./javascript.ts')],
  [['sh'], () => import('./shell.ts')],
  [['rb'], () => import('./ruby.ts')],
  [['toml'], () => import('./toml.ts')],
  [['css'], () => import('./css.ts')],
  [['html'], () => import('./html.ts')],
  [['rs', 'go', 'java', 'cs', 'php'], () => import('./grammars.ts')],
  [['sql'], () => import('./sql/index.ts')],
  [['mermaid'], () => import('./mermaid.ts')],
  [['c', 'h', 'cpp'], () => import('./c-family.ts')],
];

/** Other names and file extensions of these languages. A cell keeps the name that it was given. */
const OTHER_NAMES = {
  json: ['geojson', 'jsonld', 'webmanifest', 'har', 'ipynb'],
  jsonl: ['ndjson', 'jsonlines'],
  yaml: ['yml'],
  md: ['mkd', 'mdown', 'gfm'],
  py: ['py3', 'python3', 'pyi', 'pyw', 'ipy', 'ipython', 'ipython3'],
  js: ['mjs', 'cjs', 'node', 'nodejs'],
  jsx: ['javascriptreact'],
  ts: ['mts', 'cts'],
  tsx: ['typescriptreact'],
  sh: ['shellscript', 'dash'],
  rb: ['rake', 'gemspec'],
  html: ['htm'],
  cs: ['c#'],
  php: ['phtml'],
  cpp: ['cc', 'cxx', 'hpp', 'hh', 'hxx', 'h++'],
  sql: [
    'postgresql',
    'postgres',
    'pgsql',
    'psql',
    'mysql',
    'mariadb',
    'sqlite',
    'sqlite3',
    'tsql',
    't-sql',
    'mssql',
    'bigquery',
    'snowflake',
    'duckdb',
    'ddl',
  ],
  mermaid: ['mmd'],
};

const MAIN_NAMES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([main, others]) => others.map((other) => [other, main])),
);
const LOADERS = new Map(FAMILIES.flatMap(([languages, load]) => languages.map((name) => [name, load])));

/** The name that the checkers know a language by. */
export function mainNameOf(language: string): string {
  return MAIN_NAMES.get(language) ?? language;
}

export function hasChecker(language: string): boolean {
  return LOADERS.has(mainNameOf(language));
}

/** A parser is loaded when its language is first checked. */
export async function loadChecker(language: string): Promise<Checker> {
  const load = LOADERS.get(mainNameOf(language));
  if (!load) throw new Error(`There is no checker for ${language}.`);
  return (await load()).check;
}
