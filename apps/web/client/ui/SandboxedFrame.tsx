import '../styles/content.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { toast } from 'sonner';
import { send } from '../api/http.ts';
import { ErrorNotice, Loading } from './states.tsx';
import { useSeen } from './use-seen.ts';

interface Props {
  title: string;
  html: string;
  /** The addresses of our own scripts that `html` needs. They are handed in, since the frame can fetch nothing. */
  libraries?: readonly string[];
  /** `html` is a whole document, which scrolls in a frame of fixed height. Otherwise the frame fits its content. */
  isPage?: boolean;
}

/** What `public/frame.html` says. The content's own scripts can say the same, so none of it is trusted. */
interface Report {
  isReady?: unknown;
  isBlocked?: unknown;
  height?: unknown;
  link?: unknown;
}

const MOST_HEIGHT = 4000;
const FRAGMENT_HEAD = `<!doctype html><html lang="en"><head><style>
body { margin: 0; overflow-x: auto; display: flow-root; color: #1d1d26; font: 14px/1.5 system-ui, sans-serif }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.3em 0.8em; border-bottom: 1px solid #e2e2e9; text-align: right }
</style></head><body>`;

function offerLink(link: string): void {
  const url = URL.parse(link);
  if (!url) return void toast('A link to another file does not work from here.', { id: 'frame-link' });
  if (!/^(https?|mailto):$/.test(url.protocol)) return;
  toast(`This link leads to ${url.host || url.pathname}`, {
    id: 'frame-link',
    action: { label: 'Open', onClick: () => open(url, '_blank', 'noopener,noreferrer') },
  });
}

function Frame({ title, html, isPage, scripts }: Props & { scripts: readonly string[] }): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState<number>();
  const [isBlocked, setBlocked] = useState(false);
  // A document can be written only once, so other content gets a new frame.
  const [shown, setShown] = useState({ html, count: 0 });
  if (shown.html !== html) setShown({ html, count: shown.count + 1 });
  const hear = useEffectEvent(({ source, data }: MessageEvent<Report | null>) => {
    const inside = frame.current?.contentWindow;
    if (!inside || source !== inside || !data) return;
    if (data.isReady)
      inside.postMessage({ head: isPage ? '' : FRAGMENT_HEAD, libraries: scripts, html }, '*');
    if (data.isBlocked) setBlocked(true);
    if (typeof data.height === 'number' && data.height >= 0)
      setHeight(Math.min(MOST_HEIGHT, Math.ceil(data.height)));
    if (typeof data.link === 'string') offerLink(data.link);
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => hear(event);
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }, []);
  return (
    <>
      <iframe
        key={shown.count}
        ref={frame}
        title={title}
        src="/frame.html"
        sandbox="allow-scripts"
        referrerPolicy="no-referrer"
        style={isPage ? undefined : { height }}
      />
      {isBlocked && <small>What this would fetch from elsewhere is left out.</small>}
    </>
  );
}

/** Foreign HTML with its styles and scripts, in a frame that has no origin and makes no request. */
export function SandboxedFrame({ libraries = [], ...props }: Props): ReactElement {
  const place = useRef<HTMLDivElement>(null);
  const isSeen = useSeen(place);
  const { data: scripts, error } = useQuery({
    queryKey: ['libraries', libraries],
    queryFn: () => Promise.all(libraries.map(async (address) => (await send('GET', address)).text())),
    enabled: isSeen,
    staleTime: 'static',
  });
  return (
    <div ref={place} className={props.isPage ? 'sandbox whole-page' : 'sandbox'}>
      {isSeen && scripts ? (
        <Frame {...props} scripts={scripts} />
      ) : isSeen && !error ? (
        <Loading />
      ) : (
        <ErrorNotice error={error} />
      )}
    </div>
  );
}
