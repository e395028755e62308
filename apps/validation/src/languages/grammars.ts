import type { Report } from '../report.ts';
import { blank } from './blank.ts';
import { inspectGo } from './go.ts';
import { flatten } from './preprocessor.ts';
import { doubt, type Fault, findFault, type Grammar, withStandIns } from './tree-sitter.ts';

const RUST: Grammar = {
  file: 'tree-sitter-rust/tree-sitter-rust.wasm',
  standIns: [
    [/\bunsafe(?=\s+extern\s*(?:"[^"]*"\s*)?\{)|\b(?:safe(?=\s+fn\s)|(?:un)?safe(?=\s+static\s))/g, blank],
    // The grammar takes attributes in fewer places than the language does.
    [/^[ \t]*#\[(?:cfg|allow|expect)\(.*\)\]$/gm, blank],
  ],
};

const GO: Grammar = {
  file: 'tree-sitter-go/tree-sitter-go.wasm',
  standIns: [[/\bnew\((?!\s*(?:[[*]|(?:map|chan|struct|func|interface)\b))/g, () => 'New(']],
  inspect: inspectGo,
};

const JAVA: Grammar = {
  file: 'tree-sitter-java/tree-sitter-java.wasm',
  standIns: [
    [/(?<=\bimport\s+)module(?=\s+\w)/g, blank],
    [/(?<=\s_),\s*[\w.]+\s+_\b/g, blank],
    // A constructor may run statements before it calls another.
    [/(?<=[;}]\s*)(?:super|this)(?=\s*\()/g, (keyword) => keyword.toUpperCase()],
  ],
};

const PHP: Grammar = {
  file: 'tree-sitter-php/tree-sitter-php.wasm',
  standIns: [
    [/\|>/g, () => '??'],
    [/\bclone(?=\()/g, () => 'klone'],
    [/(?<=[;{}]\s*)\(void\)/g, blank],
  ],
};

const GRAMMARS: Record<string, Grammar> = {
  rs: RUST,
  go: GO,
  java: JAVA,
  php: PHP,
  cs: { file: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm', standIns: [] },
};

/** The comments and literals of Go and Java, then a quote that opens none. */
const LITERALS =
  /\/\/[^\n]*|\/\*[\s\S]*?\*\/|`[^`]*`|"""\s*\n(?:\\[\s\S]|[^\\])*?"""|"(?:\\[^\n]|[^"\\\n])*"|'(?:\\[^\n]|[^'\\\n])*'|"/g;

/** These two grammars let a string run on to the next quote, however many lines away. */
function findUnclosedString(text: string, language: string): Fault | undefined {
  if (language !== 'go' && language !== 'java') return undefined;
  const lone = text.matchAll(LITERALS).find(([literal]) => literal === '"');
  return lone && { message: 'The string is not closed on its line', offset: lone.index };
}

function grammarFor(language: string, text: string): Grammar {
  // To PHP itself, code without an opening tag is a page of text, in which nothing can be wrong.
  const isBareCode = language === 'php' && !/<\?(php|=|\s)|^\s*</i.test(text);
  const grammar = isBareCode
    ? { ...PHP, file: 'tree-sitter-php/tree-sitter-php_only.wasm' }
    : GRAMMARS[language];
  if (!grammar) throw new Error(`There is no grammar for ${language}.`);
  return grammar;
}

export async function check(text: string, language: string): Promise<Report> {
  const grammar = grammarFor(language, text);
  const readable = withStandIns(grammar, text);
  const fault = await findFault(grammar, readable);
  const unclosed = findUnclosedString(text, language);
  if (unclosed && unclosed.offset <= (fault?.offset ?? Infinity)) return { errors: [unclosed] };
  if (!fault) return { errors: [] };
  if (language === 'cs' && /^[ \t]*#if\b/m.test(text)) {
    const flat = flatten(text);
    const certain = flat.error ?? (await findFault(grammar, flat.text));
    return certain ? { errors: [certain] } : doubt(fault, 'a directive');
  }
  // One of our substitutions may have landed in a string or a macro. If the original text parses, the fault was ours.
  const isOurDoing = readable !== `${text}\n` && !(await findFault(grammar, `${text}\n`));
  return { errors: isOurDoing ? [] : [fault] };
}
