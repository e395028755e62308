import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useSeen } from '../../../ui/use-seen.ts';
import { svgAddress } from '../../notebooks/images.ts';

async function draw(source: string): Promise<{ address: string; kind: string; width: number }> {
  const { default: mermaid } = await import('mermaid');
  // An image sees none of the page's CSS variables.
  mermaid.initialize({ output: { cssVariables: false } });
  const { svg, diagramType, width } = await mermaid.render('diagram', source);
  return { address: svgAddress(svg), kind: diagramType, width };
}

/** Drawn in the browser, as an image, in which nothing can run or be fetched. `children` stand in until then. */
export function Mermaid({ source, children }: { source: string; children?: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { data, error } = useQuery({
    queryKey: ['mermaid', source],
    queryFn: () => draw(source),
    enabled: useSeen(frame),
    staleTime: 'static',
  });
  return (
    <div ref={frame} className="mermaid-picture">
      {data ? <img src={data.address} alt={`Mermaid diagram: ${data.kind}`} width={data.width} /> : children}
      {error && <p className="mark">This diagram cannot be drawn. {error.message.split('\n')[0]}</p>}
    </div>
  );
}
