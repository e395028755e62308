import type { ReactElement } from 'react';

/** A user's initial, on a colour that follows from the name. */
export function Avatar({ name }: { name: string }): ReactElement {
  const letters = Array.from(name);
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span className="avatar" aria-hidden style={{ background: `oklch(0.48 0.11 ${hue})` }}>
      {letters[0]?.toUpperCase()}
    </span>
  );
}
