import type { ReactElement } from 'react';

export function Brand(): ReactElement {
  return (
    <span className="brand">
      <img src="/favicon.svg" alt="" width={26} height={26} />
      <span>Scratchwork</span>
    </span>
  );
}
