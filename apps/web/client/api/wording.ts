// The server words its errors and warnings for agents. This leaves out what only they can use, such as the advice
// to call a tool. Whatever is in quotes is a user's own text, and is neither judged nor cut.
import { catalogue, type ErrorBody, ROUTES } from '@scratchwork/contracts';

const operations = [...catalogue, ...ROUTES.map(({ operation }) => operation)];
const argumentsOf = ({ input }: { input: object }): string[] =>
  Object.keys((input as { shape?: object }).shape ?? {});
const ARGUMENTS = new Set(operations.flatMap(argumentsOf));
/** Those that nobody would take for an English word, such as `move_work` and `sceneId`. */
const NAMES = new Set(
  [...catalogue.map(({ name }) => name), ...ARGUMENTS, 'data_file', 'next_cursor'].filter((name) =>
    /[_A-Z]/.test(name),
  ),
);
/** Advice about a call, or about an argument whose name is a plain word. */
const ADVICE =
  /\b(?:[Ss]et|[Ww]ith|[Ww]ithout) (?:permanent|overwrite|recursive)\b|\b(?:[Pp]ass|give|as) workspace\b|\b(?:mode|action|format) "|\bdetails\.\w|(?:\w:|it to )true\b|\b(?:[Cc]all again|(?:same|next|the) call)\b/;
const QUOTED = /"(?:[^"\\]|\\.)*"/g;

const LABELS = new Map([
  ['scratch_id', 'id'],
  ['new_string', 'text'],
  ['content', 'text'],
  ['query', 'search'],
  ['userId', 'person'],
  ['to', 'destination'],
  ['tags', 'tag'],
  ['packages', 'package'],
]);

/** The text with everything between quotes replaced by asterisks, at the same length. */
function masked(text: string): string {
  return text.replaceAll(QUOTED, (quoted) => `"${'*'.repeat(quoted.length - 2)}"`);
}

function splitAt(text: string, boundary: RegExp): string[] {
  const starts = [0, ...Array.from(masked(text).matchAll(boundary), ({ index }) => index)];
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

function isForAgents(text: string): boolean {
  const plain = masked(text);
  // A word takes in dots and slashes, so that a file called read_output.csv is not taken for a tool.
  return ADVICE.test(plain) || (plain.match(/[\w/-]+(?:\.\w+)*/g) ?? []).some((word) => NAMES.has(word));
}

/** The part of a sentence that is meant for a person: "Choose another path, or set overwrite." keeps its first half. */
function startOf(sentence: string): string {
  const plain = splitAt(sentence, / \(|(?<=\))/g).filter(
    (part) => !(part.startsWith(' (') && isForAgents(part)),
  );
  const clauses = splitAt(plain.join(''), /, (?:or|with|not) |[;:] /g);
  const end = clauses.findIndex(isForAgents);
  if (end < 0) return clauses.join('');
  return end === 0 ? '' : `${clauses.slice(0, end).join('')}.`;
}

const sentencesOf = (text: string): string[] => splitAt(text, /(?<=[.?]) /g);

/** Rewrites a hint or a warning for a person. The result may be empty. */
export function forPeople(text: string): string {
  return sentencesOf(text).map(startOf).join('').trim();
}

/** A problem that followed its argument's name, as a sentence of its own. */
function withSubject(argument: string, problem: string): string {
  const name =
    argument
      .replaceAll(/\[\d+\]/g, '')
      .split('.')
      .at(-1) ?? '';
  const label =
    LABELS.get(name) ??
    name
      .replaceAll(/_|(?=[A-Z])/g, ' ')
      .toLowerCase()
      .replace(/ id$/, '');
  if (/^(?:must|is) /.test(problem)) return `The ${label} ${problem}`;
  const sentence = problem.replace(/^[a-z]+\b[ ,]/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /^(?:Expected|Required|Too|Invalid)\b/.test(sentence) ? `Check the ${label}. ${sentence}` : sentence;
}

/** What went wrong and what to try, for a person. The first sentence always stays, since it may be all there is. */
export function errorForPeople({ message, hint = '', details }: Omit<ErrorBody, 'code'>): string {
  // The name of the tool behind a button means nothing to the person who pressed it.
  if (/ is not offered\b/.test(masked(message))) return 'This is switched off here, or not open to you.';
  const [start = '', prefix = ''] = /^([\w.[\]-]+): /.exec(message) ?? [];
  const namesArgument = prefix === details?.argument || ARGUMENTS.has(prefix);
  const [first = '', ...rest] = sentencesOf(namesArgument ? message.slice(start.length) : message);
  const problem = startOf(first) || first;
  const parts = [
    namesArgument ? withSubject(prefix, problem) : problem,
    forPeople(rest.join('')),
    forPeople(hint),
  ];
  return parts.filter(Boolean).join(' ');
}
