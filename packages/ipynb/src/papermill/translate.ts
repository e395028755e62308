import { badArgument, quote } from '@scratchwork/contracts';
import { ExactNumber, entriesOf, type Fields } from '../json/value.ts';
import { asciiEscape, floatText, pythonNumber, shellQuote } from './literals.ts';

type Pairs = { key: string; value: string }[];

/** How a language spells values. A missing `none` or `map` means that it cannot. */
interface Dialect {
  heading: string;
  assign: (name: string, value: string) => string;
  none?: string;
  booleans: [yes: string, no: string];
  string: (text: string) => string;
  /** Follows an integer beyond 32 bits. */
  longSuffix?: string;
  nonFinite?: Record<string, string>;
  list: (items: string[]) => string;
  map?: (pairs: Pairs) => string;
}

function quoted(mark: string, escapedMark: string): (text: string) => string {
  return (text) => mark + asciiEscape(text).replaceAll(mark, escapedMark) + mark;
}

const doubleQuoted = quoted('"', '\\"');
const backtickQuoted = quoted('"', '`"');

function pairsWith(arrow: string, pairs: Pairs): string {
  return pairs.map(({ key, value }) => doubleQuoted(key) + arrow + value).join(', ');
}

const plain: Dialect = {
  heading: '# Parameters',
  assign: (name, value) => `${name} = ${value}`,
  booleans: ['true', 'false'],
  string: doubleQuoted,
  list: (items) => `[${items.join(', ')}]`,
};

const python: Dialect = {
  ...plain,
  none: 'None',
  booleans: ['True', 'False'],
  nonFinite: { nan: "float('nan')", inf: "float('inf')", '-inf': "float('-inf')" },
  map: (pairs) => `{${pairsWith(': ', pairs)}}`,
};

const r: Dialect = {
  ...plain,
  assign: (name, value) => `${name.replace(/^_+/, '')} = ${value}`,
  none: 'NULL',
  booleans: ['TRUE', 'FALSE'],
  list: (items) => `list(${items.join(', ')})`,
  map: (pairs) => `list(${pairsWith(' = ', pairs)})`,
};

const scala: Dialect = {
  ...plain,
  heading: '// Parameters',
  assign: (name, value) => `val ${name} = ${value}`,
  none: 'None',
  longSuffix: 'L',
  list: (items) => `Seq(${items.join(', ')})`,
  map: (pairs) => `Map(${pairsWith(' -> ', pairs)})`,
};

const DIALECTS = new Map<string | undefined, Dialect>(
  Object.entries({
    python,
    R: r,
    scala,
    pysparkkernel: python,
    sparkkernel: scala,
    sparkrkernel: r,
    julia: { ...plain, none: 'nothing', map: (pairs) => `Dict(${pairsWith(' => ', pairs)})` },
    matlab: {
      ...plain,
      heading: '% Parameters',
      assign: (name, value) => `${name} = ${value};`,
      none: 'NaN',
      string: quoted('"', '""'),
      list: (items) => `{${items.join(', ')}}`,
      map: (pairs) => {
        const keys = pairs.map(({ key }) => quoted("'", "''")(key));
        return `containers.Map({${keys.join(', ')}}, {${pairs.map(({ value }) => value).join(', ')}})`;
      },
    },
    '.net-csharp': {
      ...plain,
      heading: '// Parameters',
      assign: (name, value) => `var ${name} = ${value};`,
      longSuffix: 'L',
      list: (items) => `new [] { ${items.join(', ')} }`,
      map: (pairs) =>
        `new Dictionary<string,Object>{ ${pairs.map(({ key, value }) => `{ ${doubleQuoted(key)} , ${value} }`).join(', ')} }`,
    },
    '.net-fsharp': {
      ...plain,
      heading: '(* Parameters *)',
      assign: (name, value) => `let ${name} = ${value}`,
      none: 'None',
      longSuffix: 'L',
      list: (items) => `[ ${items.join('; ')} ]`,
      map: (pairs) =>
        `[ ${pairs.map(({ key, value }) => `(${doubleQuoted(key)}, ${value} :> IComparable)`).join('; ')} ] |> Map.ofList`,
    },
    '.net-powershell': {
      ...plain,
      assign: (name, value) => `$${name} = ${value}`,
      none: '$Null',
      booleans: ['$True', '$False'],
      string: backtickQuoted,
      nonFinite: {
        nan: '[double]::NaN',
        inf: '[double]::PositiveInfinity',
        '-inf': '[double]::NegativeInfinity',
      },
      list: (items) => `@(${items.join(', ')})`,
      map: (pairs) => `@{${pairs.map(({ key, value }) => `${backtickQuoted(key)} = ${value}`).join('\n ')}}`,
    },
    bash: {
      ...plain,
      assign: (name, value) => `${name}=${value}`,
      none: '',
      string: shellQuote,
      list: (items) => `(${items.join(' ')})`,
    },
  } satisfies Record<string, Dialect>),
);

function spellNumber(value: bigint | number, dialect: Dialect): string {
  if (typeof value === 'number') return dialect.nonFinite?.[floatText(value)] ?? floatText(value);
  return `${value}${BigInt.asIntN(32, value) === value ? '' : (dialect.longSuffix ?? '')}`;
}

function spell(value: unknown, dialect: Dialect, name: string): string {
  const refuse = (what: string): never => {
    throw badArgument(['parameters', name], `this notebook's language has no way to write ${what}.`, {
      hint: 'Pass it as a string.',
    });
  };
  if (value === null) return dialect.none ?? refuse('null');
  if (typeof value === 'string') return dialect.string(value);
  if (typeof value === 'boolean') return dialect.booleans[value ? 0 : 1];
  if (typeof value === 'number' || value instanceof ExactNumber)
    return spellNumber(pythonNumber(value), dialect);
  if (Array.isArray(value)) return dialect.list(value.map((item) => spell(item, dialect, name)));
  const pairs = entriesOf(value as Fields).map(([key, item]) => ({ key, value: spell(item, dialect, name) }));
  return dialect.map?.(pairs) ?? refuse('an object');
}

/** The source of the cell that assigns the parameters. */
export function translateParameters(
  parameters: Fields,
  kernelName: string | undefined,
  language: string | undefined,
): string {
  const dialect = DIALECTS.get(kernelName) ?? DIALECTS.get(language);
  if (!dialect) {
    throw badArgument(
      ['parameters'],
      `cannot be written for kernel ${quote(kernelName ?? '')} or language ${quote(language ?? '')}.`,
      {
        hint: `The kernel's name or the notebook's metadata.language_info.name must be one of ${[...DIALECTS.keys()].join(', ')}.`,
      },
    );
  }
  const lines = entriesOf(parameters).map(([name, value]) =>
    dialect.assign(name, spell(value, dialect, name)),
  );
  return `${[dialect.heading, ...lines].join('\n')}\n`;
}
