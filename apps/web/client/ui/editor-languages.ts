import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const python = async (): Promise<Extension> => (await import('@codemirror/lang-python')).python();
const markdown = async (): Promise<Extension> =>
  (await import('@codemirror/lang-markdown')).markdown({ completeHTMLTags: false });
const shell = async (): Promise<Extension> =>
  StreamLanguage.define((await import('@codemirror/legacy-modes/mode/shell')).shell);

/** By the names that notebooks and pads use. Any other language is edited as plain text. */
export const LANGUAGES = new Map<string, () => Promise<Extension>>([
  ['python', python],
  ['py', python],
  ['markdown', markdown],
  ['md', markdown],
  ['bash', shell],
  ['sh', shell],
  ['r', async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/r')).r)],
  ['julia', async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/julia')).julia)],
  ['sql', async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/sql')).standardSQL)],
]);

/** The classes of highlight.js, so that code has the same colours whether it is read or edited. */
export const colours: Extension = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.meta], class: 'hljs-keyword' },
    { tag: [tags.string, tags.regexp, tags.monospace], class: 'hljs-string' },
    { tag: [tags.number, tags.bool, tags.null, tags.atom], class: 'hljs-number' },
    {
      tag: [tags.function(tags.definition(tags.variableName)), tags.className, tags.heading, tags.link],
      class: 'hljs-title',
    },
    { tag: tags.comment, class: 'hljs-comment' },
  ]),
);
