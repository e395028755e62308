import { type OxcError, type ParserOptions, type Program, parseSync, Visitor } from 'oxc-parser';
import { byOffset, type Problem, type Report } from '../report.ts';

function toProblem({ message, labels }: OxcError): Problem {
  // Where there are two places, such as a declaration and its repeat, the later one is at fault.
  const offset = Math.max(0, ...labels.map(({ start }) => start));
  return { message: message.replace('Unexpected JSX expression', '$&; store JSX as jsx or tsx'), offset };
}

/** The parser does not look inside regular expressions, so the engine that would run them does. */
function findBadRegularExpressions(program: Program): Problem[] {
  const errors: Problem[] = [];
  const visitor = new Visitor({
    Literal(node) {
      try {
        if ('regex' in node) new RegExp(node.regex.pattern, node.regex.flags);
      } catch (error) {
        errors.push({
          message: `Invalid regular expression: ${String(error).split(': ').at(-1)}`,
          offset: node.start,
        });
      }
    },
  });
  visitor.visit(program);
  return errors;
}

/** A cell has no file name to say whether it is a module, a CommonJS file or a file of declarations. */
function readings(text: string, language: string): ParserOptions[] {
  const lang = language as ParserOptions['lang'];
  const mayDeclare = language === 'ts' && /^(export|declare)\b/m.test(text);
  return [
    { lang, sourceType: 'unambiguous' },
    { lang, sourceType: 'module' },
    ...(/\b(require\(|module\.exports|exports\.)/.test(text)
      ? [{ lang, sourceType: 'commonjs' } as const]
      : []),
    ...(mayDeclare ? [{ lang: 'dts', sourceType: 'module' } as const] : []),
  ];
}

export function check(text: string, language: string): Report {
  let firstErrors: OxcError[] | undefined;
  for (const options of readings(text, language)) {
    const result = parseSync('cell', text, { ...options, showSemanticErrors: true });
    if (result.errors.length === 0) return { errors: findBadRegularExpressions(result.program) };
    firstErrors ??= result.errors;
  }
  return { errors: (firstErrors ?? []).map(toProblem).sort(byOffset) };
}
