import type { Report } from '../report.ts';
import { blank } from './blank.ts';
import { flatten } from './preprocessor.ts';
import { doubt, findFault, type Grammar, withStandIns } from './tree-sitter.ts';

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
  // Loose statements pass as a snippet, but not in a file that names its package.
  inspect({ namedChildren }) {
    const isFile = namedChildren.some(({ type }) => type === 'package_clause');
    const loose = namedChildren.find(({ type }) => /statement|^block$|^short_var/.test(type));
    return isFile && loose
      ? { message: 'A statement stands outside any function', offset: loose.startIndex }
      : undefined;
  },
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
  if (!fault) return { errors: [] };
  if (language === 'cs' && /^[ \t]*#if\b/m.test(text)) {
    const flat = flatten(text);
    const certain = flat.error ?? (await findFault(grammar, flat.text));
    return certain ? { errors: [certain] } : doubt(fault, 'a directive');
  }
  // A stand-in may have landed in a string or a macro, where it did not belong.
  const isOurDoing = readable !== `${text}\n` && !(await findFault(grammar, `${text}\n`));
  return { errors: isOurDoing ? [] : [fault] };
}
