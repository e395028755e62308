import type { Node } from 'web-tree-sitter';
import type { Fault } from './tree-sitter.ts';

function before(node: Node | null): Node | null {
  let previous = node?.previousSibling ?? null;
  while (previous?.type === 'comment') previous = previous.previousSibling;
  return previous;
}

/** The value before this token, if a line ends between them. Go inserts a ";" there, and the grammar does not. */
function endsLineBefore(token: Node | null): Node | undefined {
  const previous = before(token);
  return token && previous?.isNamed && previous.endPosition.row < token.startPosition.row
    ? previous
    : undefined;
}

function lineEndFault(node: Node): Fault | undefined {
  if (node.type !== 'block') {
    const last = endsLineBefore(node.lastChild);
    return last && { message: 'Expected "," before the line ends', offset: last.endIndex };
  }
  const head = endsLineBefore(node);
  const isCutOff = /^(if|for)_statement$/.test(node.parent?.type ?? '')
    ? head?.lastChild?.type !== ';'
    : /^(function|method)_declaration$/.test(head?.type ?? '');
  return head && isCutOff
    ? { message: '"{" must stand on the line before', offset: node.startIndex }
    : undefined;
}

/** Finds what Go's grammar lets through. */
export function inspectGo(root: Node): Fault | undefined {
  for (const node of root.descendantsOfType(['block', 'literal_value', 'argument_list', 'parameter_list'])) {
    const fault = lineEndFault(node);
    if (fault) return fault;
  }
  // Loose statements pass as a snippet, but not in a file that names its package.
  const isFile = root.namedChildren.some(({ type }) => type === 'package_clause');
  const loose = root.namedChildren.find(({ type }) => /statement|^block$|^short_var/.test(type));
  return isFile && loose
    ? { message: 'A statement stands outside any function', offset: loose.startIndex }
    : undefined;
}
