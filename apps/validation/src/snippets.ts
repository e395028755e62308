import { blank } from './languages/blank.ts';
import { findUnbalancedIn } from './languages/brackets.ts';
import { skeletonOf } from './languages/preprocessor.ts';
import type { Checker, Report } from './report.ts';

/** A longer cell is a file, and not worth parsing again. */
const MAX_SNIPPET_LENGTH = 65_536;

/**
 * Code to wrap a snippet in, such as a class around a method. The snippet must match `looks`, so that a typo is not
 * taken for a snippet.
 */
type Setting = [name: string, before: string, after: string, looks?: RegExp];

const CLASS: Setting = ['inside a class', 'class A {', '}'];
/** A member may be named by a keyword, so `const = 1` and `function () {}` would parse as members too. */
const SCRIPT_MEMBER =
  /^\s*(?!(async\s+)?(function|if|for|while|switch|catch|const|let|var|class)\b)(@|(public|private|protected|static|readonly|async|get|set)\s|[\w$#*]+\s*[(<])/;
const SCRIPT: Setting[] = [
  ['inside a function', 'async function f() {', '}', /\breturn\b/],
  ['inside a class', 'class A {', '}', SCRIPT_MEMBER],
  ['as a value', '(', ')', /^\s*\{/],
];
const SETTINGS: Record<string, Setting[]> = {
  js: SCRIPT,
  jsx: SCRIPT,
  ts: SCRIPT,
  tsx: SCRIPT,
  java: [CLASS],
  cs: [CLASS],
  php: [CLASS],
  py: [['inside a class', 'class A:', '', /^\n*[ \t]+(@|(async )?def )/]],
  rb: [['inside a method', 'def f', 'end', /\byield\b/]],
  rs: [['inside a function', 'fn f() {', '}', /^\s*(let|if|for|match)\b/]],
  css: [['inside a rule', 'a {', '}', /^[^{]*;[^{]*$/]],
};

/**
 * Agents store lone methods and other fragments. One that parses once it is wrapped gets a warning in place of its
 * errors.
 */
export async function checkAllowingSnippets(check: Checker, text: string, language: string): Promise<Report> {
  const report = await check(text, language);
  const [first] = report.errors;
  const settings = SETTINGS[language];
  if (!first || !settings || text.length > MAX_SNIPPET_LENGTH) return report;
  const skeleton = skeletonOf(text);
  // In `} a() {`, the braces would pair up with the setting's.
  if (findUnbalancedIn(skeleton.replace(/[()[\]]/g, ' '))) return report;
  const failsAtOnce = !/[;}]/.test(skeleton.slice(0, first.offset));
  let furthest = report;
  for (const [name, before, after, looks] of settings) {
    if (looks?.test(skeleton) === false) continue;
    const { errors } = await check(`${before}\n${text.replace(/^\s*<\?php/, blank)}\n${after}`, language);
    if (errors.length === 0) {
      const message = `This is valid only ${name}`;
      return { errors, warnings: [{ code: 'POSSIBLE_SYNTAX_ERROR', message, offset: first.offset }] };
    }
    // A broken snippet fails at its start as a file, and at its real fault in its setting.
    const offset = (errors[0]?.offset ?? 0) - before.length - 1;
    const readsFurther =
      offset < text.length && text.slice(furthest.errors[0]?.offset, Math.max(offset, 0)).includes('\n');
    if (errors[0] && failsAtOnce && readsFurther) furthest = { errors: [{ ...errors[0], offset }] };
  }
  return furthest;
}
