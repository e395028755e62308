import { escapeUTF8 } from 'entities';

export interface XmlNode {
  nodeType: number;
  localName: string;
  textContent: string;
  attributes: Iterable<{ name: string; value: string }>;
  childNodes: Iterable<XmlNode>;
}

const [ELEMENT, TEXT] = [1, 3];
const NOT_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escaped = (text: string): string => escapeUTF8(text.replace(NOT_IN_XML, ''));

/** linkedom writes HTML, in which an attribute may hold a bare `&` or `<`. No SVG viewer takes those. */
export function toXml(node: XmlNode): string {
  if (node.nodeType !== ELEMENT) return node.nodeType === TEXT ? escaped(node.textContent) : '';
  const attributes = [...node.attributes].map(({ name, value }) => ` ${name}="${escaped(value)}"`).join('');
  return `<${node.localName}${attributes}>${[...node.childNodes].map(toXml).join('')}</${node.localName}>`;
}
