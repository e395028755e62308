import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from './Button.tsx';

function ShowMore({ left, onMore }: { left: number; onMore: () => void }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const grow = useEffectEvent(onMore);
  // A new observer for each length reports again if the end is still in view.
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && grow(), {
      rootMargin: '600px',
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [left]);
  return (
    <div ref={ref} className="row" style={{ justifyContent: 'center' }}>
      <Button variant="quiet" onClick={onMore}>
        {left.toLocaleString('en')} more
      </Button>
    </div>
  );
}

/** The start of a long list, and an element to put after it, which lengthens it on coming into view. */
export function useShowMore<Item>(
  items: readonly Item[],
  step: number,
  atLeast = 0,
): [Item[], ReactElement | false] {
  const [asked, setAsked] = useState(step);
  if (atLeast > asked) setAsked(atLeast + step);
  const left = items.length - asked;
  return [items.slice(0, asked), left > 0 && <ShowMore left={left} onMore={() => setAsked(asked + step)} />];
}
