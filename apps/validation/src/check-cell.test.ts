import { describe, expect, test } from 'vitest';
import { checkCell } from './check-cell.ts';

const check = (language, content) => checkCell({ cell_id: 'a', cell_index: 0, language, content }, []);
const places = (findings) =>
  findings.map(({ code, details }) => `${code} ${details?.line}:${details?.column}`);

const SCRIPT = ['let a = 1;\nlet é = "😀" + a;\n', ['+ a', '+ ]'], '2:15'];
const JSX = ['let a = 1;\nlet é = <b>😀{a}</b>;\n', ['{a}', '{a]}'], '2:15'];
const YAML = ['a: 1\n😀: [é, b]\n', ['b]', 'b}'], '2:9'];
const HTML = ['<ul>\n<li>é😀<b>x</b>\n</ul>\n', ['</b>', ''], '2:7'];
const C = ['int f(void) {\n\tg("é😀", 1 + 2);\n\treturn 0;\n}\n', ['2)', '2 ? )'], '2:18'];

/** A valid text, an edit that breaks it after some non-ASCII text, and where that must be reported. */
const SAMPLES = {
  json: ['{\n\t"é😀": true\n}\n', ['true', 'NaN'], '2:8'],
  jsonc: ['{ // a\n\t"é😀": true, /* b */\n}\n', ['true', 'NaN'], '2:8'],
  jsonl: ['{"a": 1}\n{"é😀": true}\n\n', ['true', 'NaN'], '2:8'],
  sql: ["SELECT a,\n\t'é😀', b\nFROM c;\n", [', b', ', , b'], '2:8'],
  mermaid: ['flowchart TD\n\tA["é😀"] --> B\n', ['> B', '> ]'], '2:14'],
  yaml: YAML,
  yml: YAML,
  md: ['# é😀\n\n  ```js\n  x\n  ```\n', ['x\n  ```', 'x'], '3:3'],
  py: ['def f(a):\n\treturn "é😀" + a\n', ['+ a', '+ $'], '2:16'],
  js: SCRIPT,
  mjs: SCRIPT,
  cjs: SCRIPT,
  ts: SCRIPT,
  mts: SCRIPT,
  jsx: JSX,
  tsx: JSX,
  rs: ['fn f() {\n\tlet é = ("😀", 1);\n}\n', [', 1', ', , 1'], '2:16'],
  c: C,
  h: C,
  cpp: C,
  hpp: C,
  cc: C,
  sh: ['if true; then\n\techo "é😀"; ls\nfi\n', ['ls', 'done'], '2:13'],
  css: ['a {}\n.é😀 { color: red }\n', ['red }', 'red'], '2:5'],
  html: HTML,
  htm: HTML,
  java: ['class A {\n\tvoid f() { g("é😀", 1); }\n}\n', [', 1', ', , 1'], '2:21'],
  go: ['package a\nfunc f() { g("é😀", 1) }\n', [', 1', ', , 1'], '2:20'],
  rb: ['a = 1\nb = "é😀" + a\n', ['+ a', '+ a)'], '2:13'],
  toml: ['a = 1\nb = ["é😀", 1]\n', ['1]', '?]'], '2:12'],
  php: ['<?php\ng("é😀", 1);\n', [', 1', ', , 1'], '2:9'],
  cs: ['class A {\n\tvoid F() { var é = "😀" + 1; }\n}\n', ['+ 1', '+ ]'], '2:27'],
};

const PASTED = {
  clean: (text) => text,
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with no last line end': (text) => text.trimEnd(),
};

describe.each(Object.entries(SAMPLES))('%s', (language, [valid, [from, to], place]) => {
  test.each(Object.entries(PASTED))('is judged rightly %s', async (_name, paste) => {
    expect(await check(language, paste(valid))).toMatchObject({
      language,
      valid: true,
      checked: true,
      errors: [],
    });
    const broken = await check(language, paste(valid.replace(from, to)));
    expect(broken.valid).toBe(false);
    expect(places(broken.errors)[0]).toBe(`SYNTAX_ERROR ${String(place)}`);
  });

  test('takes empty text, unless it is JSON or Mermaid', async () => {
    expect((await check(language, '')).valid).toBe(!['json', 'jsonc', 'mermaid'].includes(language));
  });
});

test.each([
  ['json', '"text"'],
  ['json', `${'['.repeat(512)}${']'.repeat(512)}`],
  ['yaml', '1: a\n"1": b\n? [c]\n: d\n---\n- e'],
  ['yaml', 'a: &a {x: 1}\nb:\n  <<: *a\n  x: 2'],
  ['md', '---\ntitle: a\n---\n# a\n\n````\n```\n````\n\n- ```\n  b\n  ```'],
  ['md', '---\n\nA rule: not: front matter\n\n---'],
  ['md', '[a][b] grid[0][1] `[c][d]` \\[e][f] [^1][^2] ![](a.png)\n\n[b]: https://example.com'],
  ['py', 'type A[T] = list[T]\nmatch a:\n    case [b, *_]: print(f"{b["c"]}")'],
  ['js', 'const a = await b; /(?<c>[\\p{L}--d])/v.test(a)'],
  ['js', 'if (!require("a")) return;'],
  ['ts', 'export const a: number;\nexport function b(): void;'],
  ['sh', 'declare -A a=([b c]=1); a[d.e]=2; [[ $f =~ ^(g|h)$ ]]'],
  ['sh', 'echo "a $b" | cat\n'.repeat(6000)],
  ['css', 'a { b: c }\n'.repeat(20_000)],
  ['css', 'a { *zoom: 1; filter: progid:A.B(c=1); --d: e:f; &:hover g:focus { h: i } }'],
  ['html', '<!doctype html><title>a</title><p>b<br><table><tr><td>c</table><svg><path/></svg>'],
  ['html', '<script>if (a < b) write("<div>")</script><template><li>c</template>'],
  ['toml', 'a = 9223372036854775807'],
  ['toml', '2023-02-30 = "2023-04-31"\na = 2024-02-29'],
  ['md', 'As shown [1][2].\n\n````md\n```js\n```\n````'],
  ['go', 'f(`"\n`, \'"\', func() {\n})\nfor\n{\n}\ng(\n\ta, // "\n)\n{\n}'],
  ['java', 'String a = """\n  "b\n  """;'],
  ['rs', 'unsafe extern "C" { pub safe fn a(); }'],
  ['rs', `const A: &[char] = &[${"'𐲝', ".repeat(6000)}];`],
  ['rs', `const A: &str = "${'('.repeat(2000)}";`],
  ['go', 'a := new(1 + 2)\nb := new([]int)'],
  ['java', 'import module java.base;\nint f(Object a) { return switch (a) { case B _, C _ -> 1; }; }'],
  ['php', '$a = "b" |> strlen(...);'],
  ['php', '<p>a</p>\n<?php if ($b): ?>c<?php endif ?>'],
  ['c', 'void f(int a) { switch (a) { case 1 ... 9: break; } }'],
  ['h', 'namespace a { template <class T> class B : public C<T> {}; }'],
  ['cpp', 'import std;\nstruct A { void f(this A& a, B b = {}) { if consteval { (c->*d)(); } } };'],
])('valid %s passes with no warning (%#)', async (language, content) => {
  expect(await check(language, content)).toMatchObject({ valid: true, errors: [], warnings: [] });
});

test.each([
  ['json', '{"a": 1,\n}', '1:8', /trailing comma/],
  ['jsonl', '[\n1\n]', '1:2', /each line must hold a whole value/],
  ['json', '// a\n1', '1:1', /no comments/],
  ['json', "{'a': 1}", '1:2', /'a'/],
  ['json', '[01]', '1:3', /Expected/],
  ['json', '1 2', '1:3', /after the value/],
  ['json', '"a\tb"', '1:1', /tab/],
  ['json', '{“a”: 1}', '1:2', /curly quote/],
  ['py', 'a =\u00A01', '1:4', /no-break space/],
  ['yaml', 'a:\u00A01\nb: 2', '2:2', /no-break space/],
  ['toml', '```toml\na = 1\n```', '1:1', /code fence/],
  ['yaml', 'a:\n\tb: 1', '2:1', /tab/],
  ['yaml', 'a: 1\na: 2', '2:1', /duplicated/],
  ['yaml', '? [a]\n? [a]', 'undefined:undefined', /duplicated/],
  ['yaml', 'a: *b', '1:5', /alias/],
  ['yaml', 'a: &a [*a]', '1:8', /without end/],
  ['yaml', 'a: {\n}\nb: 1\nb: 2', '4:1', /duplicated/],
  ['md', '---\na: 1\na: 2\n---\n', '3:1', /front matter/],
  ['md', '+++\na = \n+++\n', '2:5', /front matter/],
  ['md', '---\na: 1\n# b', '1:1', /never closed/],
  ['md', '````\na\n```\n', '1:1', /never closed/],
  ['py', 'a = 1\nreturn a', '2:1', /outside/],
  ['js', 'a;\nb = /(/;', '2:5', /regular expression/],
  ['js', 'let a;\nlet a;', '2:5', /already/],
  ['js', 'let a: number;', '1:6', /./],
  ['js', 'a = <b/>', '1:5', /as jsx/],
  ['ts', 'const a: number;', '1:7', /initializer/],
  ['sh', `é=1; echo $\{(k)a}`, '1:11', /zsh/],
  ['css', 'a {\n  color: red\n  top: 0;\n}', '2:13', /";"/],
  ['css', 'a {}\n}', '2:1', /closes nothing/],
  ['css', 'a {}\n/* b', '2:1', /comment/],
  ['css', 'a {}\nb..c {}', '2:3', /selector/],
  ['html', '<p>a\n</b>', '2:1', /closes nothing/],
  ['html', '<a b="c>', '1:9', /eof/],
  ['go', 'package a\nfunc f()\n{\n}', '3:1', /line before/],
  ['go', 'package a\nb := 1', '2:1', /outside any function/],
  ['go', 'if a\n{\n}', '2:1', /./],
  ['go', 'a := []int{\n\t1,\n\t2 // b\n}', '3:3', /","/],
  ['go', 'f(\n\ta\n)', '2:3', /","/],
  ['go', 'a := "b\nc := "d"', '1:6', /string/],
  ['java', 'String a = "b\nc";', '1:12', /string/],
  ['cpp', 'class A {\n}\n\nint main() {}', '2:2', /";"/],
  ['rs', 'struct A {\n  b: u8\n  c: u8,\n}', '2:8', /","/],
  ['py', 'return 1 # noqa', '1:1', /outside/],
  ['py', 'def f():\n  from a import *', '2:3', /module level/],
  ['py', 'def f():\n  await a', '2:3', /async/],
  ['py', 'a = f(")",\n  2\nb = 3\n', '1:6', /never closed/],
  ['js', 'if (a) {\n  b();\n\n', '2:7', /EOF/],
  ['js', 'a() {}\n}\nclass B {', '1:4', /./],
  ['js', 'a() {\n  b = ;\n}', '2:7', /./],
  ['js', 'const = 1;', '1:7', /./],
  ['js', 'function () {\n  return 1;\n}', '1:10', /name/],
  ['c', 'char *f() {\n  char *a = "b"\n  return a;\n}', '2:16', /";"/],
  ['cpp', 'auto a = "b"\nint c;', '1:13', /";"/],
  ['toml', 'a = 2023-02-29', '1:5', /date/],
  ['toml', 'a = "b\nc = 1', '1:7', /not closed/],
  ['yaml', 'a: b: c', '1:5', /quote/],
  ['yaml', 'a: @b', '1:4', /quotes/],
  ['html', '<div/>', '1:1', /end tag/],
  ['cs', 'class A {\n  void F() {\n    var a = 1\n    G();\n  }\n}', '3:14', /";"/],
  ['php', '$a = 1\n$b = 2;', '1:7', /";"/],
  [
    'java',
    `class A {\n${'  int f() { return 1; }\n'.repeat(3000)}  void g() { h(1, , 2); }\n}`,
    '3002:19',
    /","/,
  ],
  ['c', '#include "a.h"\nint f() {\n  int b = MAX\n  return b;\n}', '3:14', /";"/],
  ['c', 'API int f() {\n  if (a) {\n}', '1:13', /never closed/],
  ['c', 'int f() {\n  g("a);\n  return 0;\n}', '2:5', /string/],
  ['c', '#include <stdio.h\nint a;', '1:1', /#include/],
  ['h', '#ifndef A\nint a;', '1:1', /#endif/],
])('broken %s is caught (%#)', async (language, content, place, message) => {
  const { errors } = await check(language, content);
  expect(places(errors)[0]).toBe(`SYNTAX_ERROR ${place}`);
  expect(errors[0].message).toMatch(message);
});

test.each([
  ['json', '{"a": {"b": 1, "b": 2}, "b": 3}', ['DUPLICATE_KEY 1:16']],
  ['yaml', 'a: !!python/object:os.system [ls]\nb: !Ref c', ['UNKNOWN_TAG 1:4', 'UNKNOWN_TAG 2:4']],
  ['yaml', 'a: {\n  b: 1\n}', ['POSSIBLE_SYNTAX_ERROR 3:1']],
  ['md', '# a\n### b\n## a', ['HEADING_LEVEL_SKIPPED 2:1', 'DUPLICATE_HEADING 3:1']],
  ['md', '> é\n> [a]() [](b) [*c*][d]', ['EMPTY_LINK 2:3', 'EMPTY_LINK 2:9', 'UNDEFINED_REFERENCE 2:15']],
  ['md', '```js\na\n\n```py\nb\n```', ['POSSIBLE_SYNTAX_ERROR 1:1']],
  ['py', 'a = await b()\nasync with c: pass', ['POSSIBLE_SYNTAX_ERROR 1:5']],
  ['css', '@tailwind base;', ['POSSIBLE_SYNTAX_ERROR 1:10']],
  ['sh', 'a\r\nb', ['LINE_ENDINGS undefined:undefined']],
  ['hpp', 'class API A {\n  int b;\n  friend class Other;\n};', [expect.stringMatching(/^POSSIBLE/)]],
  ['c', 'int ZEXPORT f(void);', ['POSSIBLE_SYNTAX_ERROR 1:12']],
  ['c', '#ifdef A\nvoid f(int a) {\n#else\nvoid f() {\n#endif\n}', [expect.stringMatching(/^POSSIBLE/)]],
  ['cs', 'class A {\n  A()\n#if B\n  : base(1)\n#endif\n  {}\n}', [expect.stringMatching(/^POSSIBLE/)]],
])('doubtful %s is valid, with a warning (%#)', async (language, content, expected) => {
  const { valid, warnings } = await check(language, content);
  expect({ valid, warnings: places(warnings) }).toEqual({ valid: true, warnings: expected });
});

test.each([
  ['js', 'async get(id) {\n  return this.a[id];\n}', 'inside a class'],
  ['ts', 'private get(id: string): A {\n  return this.a[id];\n}', 'inside a class'],
  ['ts', 'const a = await b();\nif (!a) return null;', 'inside a function'],
  ['js', '{\n  a: 1,\n  b: 2,\n}', 'as a value'],
  ['py', '    def get(self):\n        return 1\n', 'inside a class'],
  ['java', 'public A(int b) {\n  this.b = b;\n}', 'inside a class'],
  ['cs', 'public string Name { get; set; }', 'inside a class'],
  ['php', 'public function get(): int {\n  return 1;\n}', 'inside a class'],
  ['rs', 'let a = 1;\na + 1', 'inside a function'],
  ['rb', 'yield a', 'inside a method'],
  ['css', 'color: red;\ntop: 0;', 'inside a rule'],
])('a snippet of %s is valid, and told where it belongs (%#)', async (language, content, setting) => {
  expect(await check(language, content)).toMatchObject({
    valid: true,
    warnings: [{ code: 'POSSIBLE_SYNTAX_ERROR', message: `This is valid only ${setting}` }],
  });
});

test('a cell gets at most 100 errors', async () => {
  expect((await check('html', '</b>'.repeat(500))).errors).toHaveLength(100);
});
