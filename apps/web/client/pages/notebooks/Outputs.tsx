import { fieldsOf, latexAsMarkdown, type Output, plainText, textOf } from '@scratchwork/ipynb';
import { memo, type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { counted } from '../../ui/format.ts';
import { Markdown, SafeHtml } from '../../ui/Markdown.tsx';
import { SandboxedFrame } from '../../ui/SandboxedFrame.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import type { LocalTargets } from '../../ui/sanitise.ts';
import { framedChart, styledHtml } from './framed-outputs.ts';
import { imageIn } from './images.ts';

interface OutputProps {
  output: Output;
  targets: LocalTargets;
}

const LINES_AT_FIRST = 40;
const CHARACTERS_AT_FIRST = 10_000;
const MOST_CHARACTERS = 1_000_000;

function TextOutput({ text: raw, tone = '' }: { text: string; tone?: string }): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const text = plainText(raw).trimEnd();
  const lines = text.split('\n');
  const isLong = lines.length > LINES_AT_FIRST || text.length > CHARACTERS_AT_FIRST;
  // The end is where a running cell prints, and where a traceback has its point.
  const ends = (): string =>
    [
      lines
        .slice(0, LINES_AT_FIRST / 2)
        .join('\n')
        .slice(0, CHARACTERS_AT_FIRST / 2),
      lines
        .slice(lines.length > LINES_AT_FIRST ? -LINES_AT_FIRST / 2 : 0)
        .join('\n')
        .slice(-CHARACTERS_AT_FIRST / 2),
    ].join('\n⋮\n');
  const isShortened = isLong && !isWhole && tone !== 'danger';
  const shown = isShortened ? ends() : text.slice(0, MOST_CHARACTERS);
  return (
    <div>
      <pre className={`output-text ${tone}`}>{shown}</pre>
      {shown.length === MOST_CHARACTERS ? (
        <small>Download the notebook for the rest.</small>
      ) : (
        isShortened && (
          <Button variant="quiet" onClick={() => setWhole(true)}>
            Show all ({counted(lines.length, 'line')})
          </Button>
        )
      )}
    </div>
  );
}

function RichOutput({ output, targets }: OutputProps): ReactElement {
  const bundle = fieldsOf(output.data);
  const chart = framedChart(bundle);
  const image = imageIn(bundle, fieldsOf(output.metadata));
  const plain = textOf(bundle['text/plain']);
  const html = textOf(bundle['text/html']);
  const latex = textOf(bundle['text/latex']);
  if (chart) return <SandboxedFrame {...chart} />;
  if (latex && !html) return <Markdown text={latexAsMarkdown(latex)} />;
  if (image) {
    const { src, width, height } = image;
    // Set only the width if both are known. With both set, a narrow page would distort the image.
    return (
      <img
        className="plot"
        src={src}
        width={width}
        height={width ? undefined : height}
        alt={plain.slice(0, 200) || 'Plot'}
      />
    );
  }
  const framed = styledHtml(html);
  if (framed) return <SandboxedFrame {...framed} />;
  if (html && html.length <= MOST_CHARACTERS) {
    return (
      <div>
        <SafeHtml html={html} targets={targets} />
        {/<(iframe|video|audio)\b/i.test(html) && <small>Embedded content in this output is left out.</small>}
      </div>
    );
  }
  if ('text/markdown' in bundle) return <Markdown text={textOf(bundle['text/markdown'])} targets={targets} />;
  if ('application/json' in bundle)
    return <TextOutput text={JSON.stringify(bundle['application/json'], null, 2)} />;
  if (plain) return <TextOutput text={plain} />;
  return <small>This output cannot be shown here: {Object.keys(bundle).join(', ')}</small>;
}

const OneOutput = memo(function OneOutput({ output, targets }: OutputProps): ReactElement {
  const { output_type, name, text, traceback, ename, evalue } = output;
  if (output_type === 'stream')
    return <TextOutput text={textOf(text)} tone={name === 'stderr' ? 'warning' : ''} />;
  if (output_type !== 'error') return <RichOutput output={output} targets={targets} />;
  const trace = Array.isArray(traceback) ? traceback.join('\n') : '';
  return <TextOutput text={trace || `${textOf(ename)}: ${textOf(evalue)}`} tone="danger" />;
});

/**
 * A kernel sends what is printed in pieces, cut anywhere. Between two other outputs each stream becomes one text,
 * so that a progress bar stays one line while the code also prints.
 */
function joinStreams(outputs: readonly Output[]): Output[] {
  const joined: Output[] = [];
  const open = new Map<unknown, string[]>();
  for (const output of outputs) {
    if (output.output_type !== 'stream') {
      open.clear();
      joined.push(output);
      continue;
    }
    const text = open.get(output.name) ?? [];
    if (text.length === 0) joined.push({ ...output, text });
    open.set(output.name, text);
    text.push(textOf(output.text));
  }
  return joined;
}

export function Outputs({
  outputs,
  targets,
}: {
  outputs: readonly Output[];
  targets: LocalTargets;
}): ReactElement {
  const [shown, more] = useShowMore(
    useMemo(() => joinStreams(outputs), [outputs]),
    50,
  );
  return (
    <div className="outputs">
      {shown.map((output, place) => (
        <OneOutput key={place} output={output} targets={targets} />
      ))}
      {more}
    </div>
  );
}
