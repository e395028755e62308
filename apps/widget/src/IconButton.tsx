import type { ReactElement } from 'react';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';
const ICONS = {
  expand: 'M14 4h6v6M20 4l-6.5 6.5M10 20H4v-6M4 20l6.5-6.5',
  shrink: 'M20 10h-6V4M14 10l6.5-6.5M4 14h6v6M10 14l-6.5 6.5',
  sound: `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  link: 'M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: Props): ReactElement {
  return (
    <button type="button" className="icon-button" title={label} aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
