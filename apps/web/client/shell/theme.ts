import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from '../ui/storage.ts';

export type Theme = 'light' | 'dark';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (system.matches ? 'dark' : 'light');
const listeners = new Set<() => void>();
let chosen = readStored<Theme>('theme');

const currentTheme = (): Theme => chosen ?? systemTheme();

function apply(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

/** Switching back to what the system shows follows the system again. */
export function toggleTheme(): void {
  const next = currentTheme() === 'dark' ? 'light' : 'dark';
  chosen = next === systemTheme() ? undefined : next;
  writeStored('theme', chosen);
  apply();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}

system.addEventListener('change', apply);
apply();
