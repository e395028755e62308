import { blank } from './blank.ts';

// What IPython reads before Python does. Notebooks are full of it, and scratch_run runs it.

const CELL_MAGIC = /^\s*%%(\w+).*(?:(?<=\\)\n.*)*/;
/** The cell magics whose body is Python. */
const PYTHON_BODY = /^(time|timeit|capture|prun|debug|memit|python[23]?|pypy)$/;
/** A cell of one line may leave out the % of these. */
const BARE_MAGIC =
  /^\s*(?:pip|conda|mamba|uv|cd|ls|cat|mkdir|env|run|load|load_ext|matplotlib|time|timeit) +[\w~./"'-].*\s*$/;
/** A magic, a shell command, a request for help, or a call written as `/f a`, `,f a` or `;f a`. */
const COMMAND =
  /(?:%%?[A-Za-z_]|[!?]|[/,;][A-Za-z_]|[\p{L}_*][\p{L}\p{N}_.*[\]-]*\?\??[ \t]*$)(?:\\\n|.)*/muy;
/** The right side of `files = !ls` or `took = %timeit -o f()`. */
const CAPTURED = /(?:!(?!=)|%[A-Za-z_])(?:\\\n|.)*/y;
const TOKEN =
  /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\[\s\S]|[^\\\n])*?\2|\\\n|[=!<>]=|[=\n][ \t]*|\w+|[\s\S]/y;
const PROMPT = /^(?:>>>|\.\.\.|In \[\d+\]:| *\.{3,}:)(?: |$)/gm;

/** An expression of the same length, so that what follows keeps its position. */
function standIn(command: string): string {
  return `0${blank(command).slice(1)}`;
}

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** Commands count only where a statement or an assigned value starts, outside strings and brackets. */
function withoutCommands(text: string): string {
  const pieces: string[] = [];
  let expected: RegExp | undefined = COMMAND;
  for (let at = 0, depth = 0; at < text.length; ) {
    const command: string | undefined = expected && matchAt(expected, text, at);
    const token: string = command ?? matchAt(TOKEN, text, at) ?? '';
    pieces.push(command ? standIn(command) : token);
    at += token.length;
    if (/^[([{]$/.test(token)) depth++;
    else if (/^[)\]}]$/.test(token)) depth--;
    const startsLine = token.startsWith('\n');
    expected = depth > 0 ? undefined : startsLine ? COMMAND : token.trimEnd() === '=' ? CAPTURED : undefined;
  }
  return pieces.join('');
}

/** The name of the cell's magic, if that makes the rest something other than Python, as `%%bash` does. */
export function foreignCellMagic(text: string): string | undefined {
  const name = CELL_MAGIC.exec(text)?.[1];
  return name === undefined || PYTHON_BODY.test(name) ? undefined : `%%${name}`;
}

/** The cell as plain Python. Each line stays, and loses no length but that of its prompt. */
export function asPlainPython(text: string): string {
  if (BARE_MAGIC.test(text)) return blank(text);
  const typed = /^\n*(?:>>>|In \[\d+\]:)/.test(text) ? text.replace(PROMPT, '') : text;
  return withoutCommands(typed.replace(CELL_MAGIC, blank));
}
