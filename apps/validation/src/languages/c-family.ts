import type { Node } from 'web-tree-sitter';
import { byOffset, type Problem, type Report } from '../report.ts';
import { blank } from './blank.ts';
import { findUnbalancedIn } from './brackets.ts';
import { flatten, skeletonOf } from './preprocessor.ts';
import { doubt, type Fault, findFault, type Grammar, withStandIns } from './tree-sitter.ts';

const SHARED_STAND_INS: Grammar['standIns'] = [
  // GNU extensions: `case 1 ... 9` and `goto *target`.
  [/(?<=(?:\bcase |\[)[\w']+ +)\.\.\.(?= +[\w'])/g, () => ' + '],
  [/(?<=\bgoto *)\*/g, blank],
];

/**
 * The grammars take any words after a string for macros that continue it, even `return a` on the next line. This finds
 * such cases.
 */
function inspect(root: Node): Fault | undefined {
  const last = root
    .descendantsOfType('concatenated_string')
    .flatMap(({ children }) => children)
    .find(
      ({ endPosition, nextSibling: next }) =>
        next?.type === 'identifier' &&
        next.startPosition.row > endPosition.row &&
        /^[a-z]/.test(next.text) &&
        next.nextSibling?.type === 'identifier',
    );
  return last && { message: 'Expected ";"', offset: last.endIndex };
}

const C: Grammar = { file: 'tree-sitter-c/tree-sitter-c.wasm', standIns: SHARED_STAND_INS, inspect };
const CPP: Grammar = {
  file: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
  inspect,
  standIns: [
    ...SHARED_STAND_INS,
    [/(?<=[\w)\]\s])(?:->|\.)\*(?=[\s\w(])/g, (operator) => '+'.padEnd(operator.length)],
    [/(?<== ?)\{\}(?=\s*[,)])/g, () => '0 '],
    [/(?<=\()this(?= +[A-Za-z_])/g, blank],
    [/(?<=\bif +)!?consteval\b/g, (condition) => '(1)'.padEnd(condition.length)],
    [/^(?:export )?(?:import|module)\b[^;(=\n]*;|^export\b/gm, blank],
    [/^[ \t]*(?:extern )?template (?:class|struct) [^;{\n]*;/gm, blank],
  ],
};

/** Names in capitals, reserved names, and the standard macros that take a type. */
const MACRO_LIKE =
  /^(?:[A-Z][A-Z\d]+$|[A-Z\d]+_|_[_A-Z]|(?:va_arg|offsetof|complex|typeof|asm)$)|_[A-Z]{3,}$|for_?each|_attribute/;
const PLAIN_VALUES = new Set(['NULL', 'EOF', 'FILE']);
/** A header of the project's or of a library's, in which any name may be defined. */
const FOREIGN_HEADER = /^[ \t]*#[ \t]*include[ \t]*(?:[^<\s]|<(?!sys\/)[^>\n]*\/)/m;
/** The parser takes such a class for a function, and stumbles anywhere in its body. */
const MACRO_IN_CLASS_HEAD = /\b(?:class|struct) +[A-Z][A-Z\d_]+ +\w+\s*[:{]/;

/** Whether a name that may be a macro stands in the statement before the fault, or in the rest of its line. */
function isNearMacro(skeleton: string, offset: number, defined: Set<string>): boolean {
  // Skip a `;`, `{` or `}` right before the fault, since it ends the statement that is to blame.
  const start = Math.max(...[';', '{', '}'].map((mark) => skeleton.lastIndexOf(mark, offset - 2))) + 1;
  const end = offset + skeleton.slice(offset).search(/[;{\n]|$/);
  const names = skeleton.slice(start, end).matchAll(/([=[+\-/]\s*)?\b([A-Za-z_]\w*)(?=([ \t]*[\w("])?)/g);
  return names.some(([, operator, name = '', follower]) => {
    const isOperand = operator !== undefined && follower === undefined;
    return !isOperand && !PLAIN_VALUES.has(name) && (defined.has(name) || MACRO_LIKE.test(name));
  });
}

/** Typos that a macro of ordinary looks would hardly explain: no ";" at a line's end, or an operator left hanging. */
function isPlainTypo(skeleton: string, { message, offset }: Fault): boolean {
  const before = skeleton.slice(skeleton.lastIndexOf('\n', offset - 1) + 1, offset);
  const after = skeleton.slice(offset);
  if (/[=+\-/%|]\s*$/.test(before) && /^\s*;/.test(after)) return true;
  return (
    message === 'Expected ";"' &&
    /^[ \t]*\n\s*[\w}]/.test(after) &&
    /\breturn\b|\s=\s|^\s+\w+\(.*"/.test(before)
  );
}

function findUnclosedString(skeleton: string): Problem | undefined {
  const lone = skeleton.matchAll(/" *"|"/g).find(([quotes]) => quotes.length === 1);
  return lone && { message: 'The string is not closed on its line', offset: lone.index };
}

async function findFaultAs(language: string, text: string): Promise<Fault | undefined> {
  const grammar = language === 'c' || language === 'h' ? C : CPP;
  const fault = await findFault(grammar, withStandIns(grammar, text));
  if (!fault || language !== 'h') return fault;
  // Many a .h file is C++. The grammar that reads further is the right one.
  const asCpp = await findFault(CPP, withStandIns(CPP, text));
  return asCpp && asCpp.offset <= fault.offset ? fault : asCpp;
}

/** C and C++ are parsed without their headers, so a fault that a macro could explain is only a warning. */
export async function check(text: string, language: string): Promise<Report> {
  const asWritten = await findFaultAs(language, text);
  if (!asWritten) return { errors: [] };
  const flat = flatten(text);
  if (flat.error) return { errors: [flat.error] };
  const fault = await findFaultAs(language, flat.text);
  if (!fault) return doubt(asWritten, 'a directive');
  const skeleton = skeletonOf(flat.text);
  const unclosed = findUnclosedString(skeleton);
  if (unclosed) return { errors: [unclosed] };
  const defined = new Set(text.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm).map(([, name = '']) => name));
  const mayBeMacro =
    isNearMacro(skeleton, fault.offset, defined) ||
    ((FOREIGN_HEADER.test(text) || MACRO_IN_CLASS_HEAD.test(skeleton)) && !isPlainTypo(skeleton, fault));
  const unbalanced = findUnbalancedIn(skeleton);
  // The preprocessor branches were chosen blindly and may not fit together, and a macro may hold one bracket of a pair.
  const mayPairUp = /^[ \t]*#[ \t]*(?:el(?:se|if)\b|define\b.*(?:\{[^}\n]*|[^{\n]*\}\s*)$)/m.test(text);
  if (unbalanced && mayPairUp) return doubt(fault, 'a directive');
  if (!unbalanced) return mayBeMacro ? doubt(fault, 'a macro') : { errors: [fault] };
  return { errors: mayBeMacro ? [unbalanced] : [fault, unbalanced].sort(byOffset) };
}
