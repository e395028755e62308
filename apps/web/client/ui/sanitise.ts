import purify from 'dompurify';
import { FOUND_LINE, markFoundLine } from './found-line.ts';
import { highlight } from './highlight.ts';

/** Text and its structure. Nothing here can run, submit, restyle the page or fetch, but for `img`. */
export const SAFE_TAGS: readonly string[] = (
  'a abbr b blockquote br caption code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd li ' +
  'mark ol p pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul'
).split(' ');
const SAFE_ATTRIBUTES = 'align alt class colspan href open rowspan src start title width'.split(' ');
/** The elements that hold a formula's TeX. */
export const MATH = 'span[class=math-inline], span[class=math-display]';
const WEB_ADDRESS = /^https?:\/\//i;

/** Gives the addresses of what a document owns or lies beside, such as a notebook's attachments and data files. */
export interface LocalTargets {
  image(source: string): string | Promise<string> | undefined;
  link(href: string): string | undefined;
}

function replaceTag(element: Element, tag: string, ...children: (Node | string)[]): HTMLElement {
  const replacement = element.ownerDocument.createElement(tag);
  replacement.append(...children);
  element.replaceWith(replacement);
  return replacement;
}

/** Fetching an image tells its host who is reading, and when. So the reader gets a link, and chooses. */
function holdBackImages(root: DocumentFragment, targets?: LocalTargets): void {
  for (const image of root.querySelectorAll('img')) {
    const source = image.getAttribute('src') ?? '';
    const own = /^data:image\//i.test(source) ? source : targets?.image(source);
    image.alt ||= 'Image';
    if (own) {
      const show = (address: string): void => image.setAttribute('src', address);
      image.removeAttribute('src');
      // One that cannot be read shows its description.
      if (typeof own === 'string') show(own);
      else own.then(show, () => {});
      continue;
    }
    const isLink = WEB_ADDRESS.test(source) && !image.closest('a');
    const note = replaceTag(image, isLink ? 'a' : 'span', `${image.alt} (not loaded)`);
    note.className = 'held-image';
    note.title = source;
    if (isLink) note.setAttribute('href', source);
  }
}

function confineLinks(root: DocumentFragment, targets?: LocalTargets): void {
  for (const link of root.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    const local = targets?.link(href);
    if (local) link.setAttribute('href', local);
    else if (WEB_ADDRESS.test(href) || /^mailto:/i.test(href))
      Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
    else link.removeAttribute('href');
  }
}

/** The page has its own first heading, and a screen reader's outline should skip no level. */
function rankHeadings(root: DocumentFragment): void {
  let above: string[] = [];
  for (const heading of root.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    above = [...above.filter((tag) => tag < heading.tagName), heading.tagName];
    heading.setAttribute('aria-level', String(above.length + 1));
  }
}

function frameTables(root: DocumentFragment): void {
  for (const header of root.querySelectorAll<HTMLTableCellElement>('th:empty'))
    Object.assign(replaceTag(header, 'td'), { colSpan: header.colSpan, rowSpan: header.rowSpan });
  // A wide table scrolls, and so the keyboard must be able to reach it.
  for (const table of root.querySelectorAll('table')) table.tabIndex = 0;
}

/**
 * Makes untrusted HTML safe to show. The work is done in an inert document, where nothing loads. `claim` gets to
 * process the content first.
 */
export function sanitise(
  html: string,
  targets?: LocalTargets,
  claim?: (root: DocumentFragment) => void,
): DocumentFragment {
  const root =
    purify.sanitize(html, {
      ALLOWED_TAGS: [...SAFE_TAGS],
      ALLOWED_ATTR: [...SAFE_ATTRIBUTES, FOUND_LINE],
      ALLOWED_URI_REGEXP: /^(?:https?:|mailto:|attachment:|[^:]*$)/i,
      ALLOW_DATA_ATTR: false,
      ALLOW_ARIA_ATTR: false,
      RETURN_DOM_FRAGMENT: true,
    }) ?? new DocumentFragment();
  claim?.(root);
  for (const element of root.querySelectorAll(`[class]:not(${MATH})`)) {
    const language = /^language-(\S+)/.exec(element.className)?.[1];
    element.removeAttribute('class');
    if (language && element.matches('pre > code'))
      element.innerHTML = highlight(element.textContent, language);
  }
  holdBackImages(root, targets);
  confineLinks(root, targets);
  rankHeadings(root);
  frameTables(root);
  markFoundLine(root);
  return root;
}
