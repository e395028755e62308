import './links.css';
import { relativeLink } from '@scratchwork/markdown/links';
import { type ReactElement, type ReactNode, useContext } from 'react';
import { createPortal } from 'react-dom';
import { FOUND_LINE } from '../../../ui/found-line.ts';
import { Markdown } from '../../../ui/Markdown.tsx';
import { DefinitionsContext } from './context.ts';
import { Embed } from './Embed.tsx';
import { Mermaid } from './Mermaid.tsx';
import { NoteLink } from './NoteLink.tsx';

/** Shows nodes that the sanitiser made, and that React knows nothing of. */
function Kept({ nodes }: { nodes: readonly Node[] }): ReactElement {
  return <span ref={(element) => element?.replaceChildren(...nodes)} />;
}

/**
 * Replaces an element with a component. The `kept` nodes stay in the document until the component takes them, so that
 * they are sanitised too.
 */
function replace(element: Element, kept: Node[], render: (nodes: Node[]) => ReactNode): ReactNode {
  const [host, holder] = [
    element.ownerDocument.createElement('span'),
    element.ownerDocument.createElement('span'),
  ];
  element.replaceWith(host);
  holder.append(...kept);
  host.append(holder);
  return createPortal(render([holder]), host);
}

function claimParts(root: DocumentFragment): ReactNode[] {
  const parts: ReactNode[] = [];
  for (const anchor of root.querySelectorAll('a[href]')) {
    const link = relativeLink(anchor.getAttribute('href') ?? '');
    if (!link) continue;
    parts.push(
      replace(anchor, [...anchor.childNodes], (nodes) => (
        <NoteLink target={link.destination}>
          <Kept nodes={nodes} />
        </NoteLink>
      )),
    );
  }
  for (const image of root.querySelectorAll('img')) {
    const target = relativeLink(image.getAttribute('src') ?? '')?.destination;
    if (target === undefined) continue;
    const width = Number(image.getAttribute('width')) || undefined;
    parts.push(
      replace(image, [], () => <Embed target={target} description={image.alt || target} width={width} />),
    );
  }
  // The source stays on show if a search has found a line in it.
  for (const code of root.querySelectorAll(`pre > code.language-mermaid:not([${FOUND_LINE}])`)) {
    const block = code.parentElement as Element;
    parts.push(
      replace(block, [block], (nodes) => (
        <Mermaid source={code.textContent}>
          <Kept nodes={nodes} />
        </Mermaid>
      )),
    );
  }
  return parts;
}

/** A pad's Markdown, with its links, embeds and Mermaid diagrams. */
export function NoteText({ text, line }: { text: string; line?: number }): ReactElement {
  return <Markdown text={text} line={line} definitions={useContext(DefinitionsContext)} claim={claimParts} />;
}
