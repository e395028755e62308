import { applyEdits, createScanner, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';

// Edits to one member of an object, in a file that a person may have commented. jsonc-parser's own way to add or
// remove one drops or moves the neighbours' comments, and can leave `{,}` behind.

type Path = [section: string, key: string];

const endOf = ({ offset, length }: Node): number => offset + length;

function nodeAt(text: string, path: string[]): Node | undefined {
  return findNodeAtLocation(parseTree(text) as Node, path);
}

function commaAfter(text: string, member: Node | undefined): number | undefined {
  if (!member) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function withValue(text: string, path: string[], value: unknown): string {
  return applyEdits(
    text,
    modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
  );
}

/** A new member goes last, on a line of its own. */
export function withMember(source: string, [section, key]: Path, value: unknown): string {
  if (nodeAt(source, [section, key])) return withValue(source, [section, key], value);
  const text = nodeAt(source, [section])?.type === 'object' ? source : withValue(source, [section], {});
  const object = nodeAt(text, [section]) as Node;
  const last = object.children?.at(-1);
  const needsComma = last && commaAfter(text, last) === undefined;
  const inside = text.slice(0, endOf(object) - 1).trimEnd();
  const before = needsComma ? `${inside.slice(0, endOf(last))},${inside.slice(endOf(last))}` : inside;
  const lines = [
    before,
    `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
    `  ${text.slice(endOf(object) - 1)}`,
  ];
  return lines.join(text.includes('\r\n') ? '\r\n' : '\n');
}

export function withoutMember(text: string, path: Path): string {
  const member = nodeAt(text, path)?.parent;
  if (!member) return text;
  const siblings = member.parent?.children ?? [];
  const comma = commaAfter(text, member) ?? commaAfter(text, siblings[siblings.indexOf(member) - 1]);
  const ownLine = /\r?\n[ \t]*$/.exec(text.slice(0, member.offset))?.[0] ?? '';
  // The line break must stay if anything follows, or that could become part of a comment.
  const margin = /^,?[ \t]*\r?\n/.test(text.slice(endOf(member))) ? ownLine.length : 0;
  return applyEdits(text, [
    { offset: member.offset - margin, length: member.length + margin, content: '' },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: '' }]),
  ]);
}
