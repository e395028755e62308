import '../styles/content.css';
import { CircleX, TriangleAlert } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { highlightLines } from './highlight.ts';
import { useShowMore } from './ShowMore.tsx';

export interface Mark {
  tone: 'danger' | 'warning';
  message: string;
  /** From 1. */
  line?: number;
  column?: number;
}

const LINES_AT_ONCE = 1000;

export function Marks({ marks }: { marks: readonly Mark[] }): ReactElement[] {
  return marks.map(({ tone, message, line, column }, place) => (
    <p key={place} className={`mark ${tone}`}>
      {tone === 'danger' ? <CircleX aria-label="Error" /> : <TriangleAlert aria-label="Warning" />}
      <span>
        {line !== undefined && <b>{column === undefined ? `Line ${line}` : `Line ${line}:${column}`} </b>}
        {message}
      </span>
    </p>
  ));
}

interface Props {
  text: string;
  language: string;
  marks?: readonly Mark[];
  /** A line to point out, from 1. */
  foundLine?: number;
}

/** Highlighted, numbered lines. A mark stands under its line, or at the end if that is not shown. */
export function Code({ text, language, marks = [], foundLine }: Props): ReactElement {
  const lines = useMemo(() => highlightLines(text, language), [text, language]);
  const [shown, more] = useShowMore(lines, LINES_AT_ONCE, foundLine);
  const byLine = Map.groupBy(marks, ({ line = 0 }) => (line >= 1 && line <= shown.length ? line : 0));
  return (
    <div className="code" style={{ ['--digits' as string]: Math.max(2, String(lines.length).length) }}>
      {shown.map((html, index) => {
        const own = byLine.get(index + 1);
        return (
          <div
            key={index}
            data-line={index + 1}
            className={index + 1 === foundLine ? 'found' : own?.[0]?.tone}
          >
            <code dangerouslySetInnerHTML={{ __html: html }} />
            {own && <Marks marks={own} />}
          </div>
        );
      })}
      {more}
      <Marks marks={byLine.get(0) ?? []} />
    </div>
  );
}
