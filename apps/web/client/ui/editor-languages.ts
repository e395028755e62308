import { HighlightStyle, StreamLanguage, type StreamParser, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

const define = (parser: StreamParser<unknown>): Extension => StreamLanguage.define(parser);
const python = async (): Promise<Extension> => (await import('@codemirror/lang-python')).python();
const markdown = async (): Promise<Extension> =>
  (await import('@codemirror/lang-markdown')).markdown({ completeHTMLTags: false });
const shell = async (): Promise<Extension> =>
  define((await import('@codemirror/legacy-modes/mode/shell')).shell);

/** By the names that notebooks and pads use. Any other language is edited as plain text. */
export const LANGUAGES = new Map<string, () => Promise<Extension>>([
  ['python', python],
  ['py', python],
  ['markdown', markdown],
  ['md', markdown],
  ['bash', shell],
  ['sh', shell],
  ['r', async () => define((await import('@codemirror/legacy-modes/mode/r')).r)],
  ['julia', async () => define((await import('@codemirror/legacy-modes/mode/julia')).julia)],
  ['sql', async () => define((await import('@codemirror/legacy-modes/mode/sql')).standardSQL)],
  ['json', async () => define((await import('@codemirror/legacy-modes/mode/javascript')).json)],
  ['js', async () => define((await import('@codemirror/legacy-modes/mode/javascript')).javascript)],
  ['jsx', async () => define((await import('@codemirror/legacy-modes/mode/javascript')).javascript)],
  ['ts', async () => define((await import('@codemirror/legacy-modes/mode/javascript')).typescript)],
  ['tsx', async () => define((await import('@codemirror/legacy-modes/mode/javascript')).typescript)],
  ['yaml', async () => define((await import('@codemirror/legacy-modes/mode/yaml')).yaml)],
  ['toml', async () => define((await import('@codemirror/legacy-modes/mode/toml')).toml)],
  ['css', async () => define((await import('@codemirror/legacy-modes/mode/css')).css)],
  ['html', async () => define((await import('@codemirror/legacy-modes/mode/xml')).html)],
  ['go', async () => define((await import('@codemirror/legacy-modes/mode/go')).go)],
  ['rs', async () => define((await import('@codemirror/legacy-modes/mode/rust')).rust)],
  ['rb', async () => define((await import('@codemirror/legacy-modes/mode/ruby')).ruby)],
  ['java', async () => define((await import('@codemirror/legacy-modes/mode/clike')).java)],
  ['c', async () => define((await import('@codemirror/legacy-modes/mode/clike')).c)],
  ['cpp', async () => define((await import('@codemirror/legacy-modes/mode/clike')).cpp)],
  ['cs', async () => define((await import('@codemirror/legacy-modes/mode/clike')).csharp)],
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
