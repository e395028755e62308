import { createRequire } from 'node:module';
import { Language, type Node, Parser } from 'web-tree-sitter';
import type { Problem, Report } from '../report.ts';

const GRAMMARS: Record<string, string> = {
  rs: 'tree-sitter-rust/tree-sitter-rust.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
  java: 'tree-sitter-java/tree-sitter-java.wasm',
  cs: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
  php: 'tree-sitter-php/tree-sitter-php_only.wasm',
  c: 'tree-sitter-c/tree-sitter-c.wasm',
  h: 'tree-sitter-c/tree-sitter-c.wasm',
  cpp: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
  hpp: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
};
await Parser.init();
const parsers = new Map<string, Parser>();

function faults(node: Node): Problem[] {
  if (node.isMissing) return [{ message: `Expected ${node.type}`, offset: node.startIndex }];
  if (node.isError) return [{ message: 'Unexpected text', offset: node.startIndex }];
  return node.hasError ? node.children.flatMap(faults) : [];
}

export async function check(text: string, language: string): Promise<Report> {
  const file = createRequire(import.meta.url).resolve(GRAMMARS[language] ?? '');
  const parser = parsers.get(file) ?? new Parser().setLanguage(await Language.load(file));
  parsers.set(file, parser);
  const tree = parser.parse(text);
  if (!tree) throw new Error('The parser gave no tree.');
  const errors = faults(tree.rootNode);
  tree.delete();
  return { errors };
}
