import { Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { toggleTheme, useTheme } from './theme.ts';

export function ThemeButton(): ReactElement {
  const isDark = useTheme() === 'dark';
  return (
    <IconButton
      icon={isDark ? Sun : Moon}
      label={`Use the ${isDark ? 'light' : 'dark'} theme`}
      onClick={toggleTheme}
    />
  );
}
