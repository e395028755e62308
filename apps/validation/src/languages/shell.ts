import { readFile } from 'node:fs/promises';
import { getProcessor, ParseError } from 'sh-syntax';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

// Node's types leave this global to the DOM's.
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(
    compiled: object,
    imports: unknown,
  ): Promise<{ exports: { memory: { grow(pages: number): void } } }>;
};

const CHARACTERS_PER_PAGE = 100;
/** The most WebAssembly memory pages, of 64 KiB each. Pages that are never touched cost nothing. */
const MAX_PAGES = 8192;

const compiled = await WebAssembly.compile(
  await readFile(new URL(import.meta.resolve('sh-syntax/main.wasm'))),
);

/** The parser's garbage collector can crash, so it gets room enough never to run it. */
function parse(script: string): Promise<unknown> {
  const processor = getProcessor(async (imports) => {
    const instance = await WebAssembly.instantiate(compiled, imports);
    instance.exports.memory.grow(Math.min(MAX_PAGES, Math.ceil(script.length / CHARACTERS_PER_PAGE)));
    return instance;
  });
  return processor(script, { keepComments: false });
}

/** The parser reads every subscript as arithmetic, but an associative array's key may be any text. */
const PLAIN_SUBSCRIPT = /(?<=\w\[)[^[\]\n$"'`(){};&|<>#\\]+(?=\])|(?<=[\s(]\[)[\w ./:-]+(?=\]=)/g;

export async function check(text: string): Promise<Report> {
  const script = text.replace(PLAIN_SUBSCRIPT, (key) => '_'.repeat(key.length));
  const positions = new Positions(script);
  try {
    await parse(script);
    return { errors: [] };
  } catch (error) {
    if (error instanceof ParseError && error.Pos) {
      return { errors: [{ message: error.Text, offset: positions.offsetOfByte(error.Pos.Offset) }] };
    }
    if (error instanceof Error && /runtime\.(runGC|runtimeFatal)/.test(error.stack ?? '')) {
      const message = 'The script is too large for the shell parser.';
      return { errors: [], warnings: [{ code: 'VALIDATION_SKIPPED', message }] };
    }
    // Another shell's syntax is reported as text, with the column in bytes.
    const [, line, column, message] =
      (error instanceof SyntaxError && /^(\d+):(\d+): (.*)/.exec(error.message)) || [];
    if (!message) throw error;
    const lineStart = Buffer.byteLength(script.slice(0, positions.offsetAt(Number(line))));
    return { errors: [{ message, offset: positions.offsetOfByte(lineStart + Number(column) - 1) }] };
  }
}
