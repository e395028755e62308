import type { Checker } from '../report.ts';

type Loader = () => Promise<{ check: Checker }>;

const FAMILIES: [languages: string[], load: Loader][] = [
  [['json'], () => import('./json.ts')],
  [['yaml', 'yml'], () => import('./yaml.ts')],
  [['md'], () => import('./markdown.ts')],
  [['py'], () => import('./python.ts')],
  [['js', 'jsx', 'ts', 'tsx'], () => import('./javascript.ts')],
  [['sh'], () => import('./shell.ts')],
  [['rb'], () => import('./ruby.ts')],
  [['toml'], () => import('./toml.ts')],
  [['css'], () => import('./css.ts')],
  [['html', 'htm'], () => import('./html.ts')],
  [['rs', 'go', 'java', 'cs', 'php'], () => import('./grammars.ts')],
  [['c', 'h', 'cpp', 'hpp'], () => import('./c-family.ts')],
];

const LOADERS = new Map(FAMILIES.flatMap(([languages, load]) => languages.map((name) => [name, load])));

export function hasChecker(language: string): boolean {
  return LOADERS.has(language);
}

/** A parser is loaded when its language is first checked. */
export async function loadChecker(language: string): Promise<Checker> {
  const load = LOADERS.get(language);
  if (!load) throw new Error(`There is no checker for ${language}.`);
  return (await load()).check;
}
