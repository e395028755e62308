import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { File } from 'lucide-react';
import Papa from 'papaparse';
import { type ReactElement, useMemo } from 'react';
import { counted } from '../../ui/format.ts';
import { Markdown } from '../../ui/Markdown.tsx';
import { SandboxedFrame } from '../../ui/SandboxedFrame.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { svgAddress } from './images.ts';
import { type FilePlace, localTargets } from './local-targets.ts';

interface Props {
  name: string;
  /** The start of the file, or all of it. */
  bytes: Uint8Array<ArrayBuffer>;
  size: number;
  place?: FilePlace;
}

/** How much of a text or table is shown. */
export const PREVIEW_BYTES = 100_000;
const MOST_ROWS = 200;
const MOST_COLUMNS = 100;
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

/** Whether the file can only be shown whole. */
export const isShownWhole = (name: string): boolean => PICTURE.test(name) || /\.(svg|html?|md)$/i.test(name);

function Picture({ name, bytes }: Props): ReactElement {
  const src = useMemo(() => {
    if (!PICTURE.test(name)) return svgAddress(decode(bytes));
    // The type can always be PNG, since a browser detects the real format from the bytes.
    return `data:image/png;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
  }, [name, bytes]);
  return <img className="plot" src={src} alt={name} />;
}

function Report({ name, bytes }: Props): ReactElement {
  const html = useMemo(() => decode(bytes), [bytes]);
  return <SandboxedFrame title={name} html={html} isPage />;
}

function Table({ text, isCut }: { text: string; isCut: boolean }): ReactElement {
  const { data } = useMemo(() => Papa.parse<string[]>(text, { skipEmptyLines: true }), [text]);
  // The cut has split the last row.
  const [header = [], ...rows] = isCut && data.length > 1 ? data.slice(0, -1) : data;
  const shown = rows.slice(0, MOST_ROWS);
  const width = Math.max(header.length, ...shown.map(({ length }) => length));
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) => column);
  return (
    <div className="card padded stack">
      <div className="prose">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so the keyboard must reach it. */}
        <table tabIndex={0} className="data-table">
          <thead>
            <tr>
              {columns.map((column) =>
                header[column] ? <th key={column}>{header[column]}</th> : <td key={column} />,
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => (
              <tr key={place}>
                {columns.map((column) => (
                  <td key={column}>{row[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {(isCut || shown.length < rows.length || width > columns.length) && (
        <small>
          The first {counted(shown.length, 'row')} and {counted(columns.length, 'column')}. Download the file
          for the rest.
        </small>
      )}
    </div>
  );
}

function Text({ name, bytes, size, place }: Props): ReactElement {
  const text = useMemo(() => decode(bytes.subarray(0, PREVIEW_BYTES)), [bytes]);
  const { spaceId, path } = place ?? {};
  const targets = useMemo(
    () => localTargets(spaceId && path ? { spaceId, path } : undefined),
    [spaceId, path],
  );
  const isCut = size > Math.min(bytes.length, PREVIEW_BYTES);
  if (text === '' || text.includes('\0'))
    return (
      <EmptyState icon={File} title={size === 0 ? 'This file is empty' : 'This file cannot be shown here'} />
    );
  // The cut may have split the last character.
  const isGarbled = text.slice(0, -1).includes('\uFFFD');
  return (
    <>
      {isGarbled && (
        <p className="muted">
          This file is not saved as UTF-8, so some letters show as {'\uFFFD'}. In Excel, save it as “CSV
          UTF-8”.
        </p>
      )}
      {/\.[ct]sv$/i.test(name) ? (
        <Table text={text} isCut={isCut} />
      ) : /\.md$/i.test(name) && bytes.length === size ? (
        <div className="card padded">
          <Markdown text={decode(bytes)} targets={targets} />
        </div>
      ) : (
        <div className="card padded stack">
          <pre className="output-text">{text}</pre>
          {isCut && <small>Download the file for the rest.</small>}
        </div>
      )}
    </>
  );
}

/** A picture, an HTML report, a table or a text. */
export function FilePreview(props: Props): ReactElement {
  const { name, bytes, size } = props;
  const isWhole = size > 0 && bytes.length === size;
  if (isWhole && /\.html?$/i.test(name)) return <Report {...props} />;
  if (isWhole && (PICTURE.test(name) || /\.svg$/i.test(name))) return <Picture {...props} />;
  return <Text {...props} />;
}
