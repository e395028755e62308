import { type Fields, fieldsOf, type Output, plainText, textOf } from '@scratchwork/ipynb';
import { type ReactElement, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { counted } from '../../ui/format.ts';
import { Markdown, SafeHtml } from '../../ui/Markdown.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';

const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/svg+xml'];
const LINES_AT_FIRST = 40;
const CHARACTERS_AT_FIRST = 10_000;
const MOST_CHARACTERS = 1_000_000;

/** In an `img`, even an SVG can run no script and fetch nothing. */
export function imageIn(bundle: Fields): string | undefined {
  const type = IMAGE_TYPES.find((each) => each in bundle);
  if (!type) return undefined;
  const data = textOf(bundle[type]).trim();
  if (type !== 'image/svg+xml' || !data.startsWith('<')) return `data:${type};base64,${data}`;
  // A page knows that `svg` is SVG, but an image must be told.
  const svg = data.replace(/<svg(?![^>]*\sxmlns=)/, '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:${type};charset=utf-8,${encodeURIComponent(svg.toWellFormed())}`;
}

function TextOutput({ text: raw, tone = '' }: { text: string; tone?: string }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const text = plainText(raw).trimEnd();
  const lines = text.split('\n');
  const start = lines.slice(0, LINES_AT_FIRST).join('\n').slice(0, CHARACTERS_AT_FIRST);
  // A traceback's point is its last line.
  const shown = isWhole || tone === 'danger' ? text.slice(0, MOST_CHARACTERS) : start;
  return (
    <div>
      <pre className={`output-text ${tone}`}>{shown}</pre>
      {shown.length === MOST_CHARACTERS ? (
        <small>Download the notebook for the rest.</small>
      ) : (
        shown.length < text.length && (
          <Button variant="quiet" onClick={() => setWhole(true)}>
            Show all ({counted(lines.length, 'line')})
          </Button>
        )
      )}
    </div>
  );
}

function RichOutput({ bundle }: { bundle: Fields }): ReactElement {
  const image = imageIn(bundle);
  const plain = textOf(bundle['text/plain']);
  const html = textOf(bundle['text/html']);
  if (image) return <img className="plot" src={image} alt={plain.slice(0, 200) || 'Plot'} />;
  if (html && html.length <= MOST_CHARACTERS) {
    return (
      <div>
        <SafeHtml html={html} />
        {/<(script|iframe|svg)\b/i.test(html) && (
          <small>Scripts and embedded content in this output are left out.</small>
        )}
      </div>
    );
  }
  if ('text/markdown' in bundle) return <Markdown text={textOf(bundle['text/markdown'])} />;
  if ('application/json' in bundle)
    return <TextOutput text={JSON.stringify(bundle['application/json'], null, 2)} />;
  if (plain) return <TextOutput text={plain} />;
  return <small>This output cannot be shown here: {Object.keys(bundle).join(', ')}</small>;
}

function OneOutput({ output }: { output: Output }): ReactElement {
  const { output_type, name, text, traceback, ename, evalue, data } = output;
  if (output_type === 'stream')
    return <TextOutput text={textOf(text)} tone={name === 'stderr' ? 'warning' : ''} />;
  if (output_type !== 'error') return <RichOutput bundle={fieldsOf(data)} />;
  const trace = Array.isArray(traceback) ? traceback.join('\n') : '';
  return <TextOutput text={trace || `${textOf(ename)}: ${textOf(evalue)}`} tone="danger" />;
}

export function Outputs({ outputs }: { outputs: readonly Output[] }): ReactElement {
  const [shown, more] = useShowMore(outputs, 50);
  return (
    <div className="outputs">
      {shown.map((output, place) => (
        <OneOutput key={place} output={output} />
      ))}
      {more}
    </div>
  );
}
