import { settingsPage } from './settings-page.ts';
import { toolsPage } from './tools-page.ts';

export const PAGES = Object.entries({ 'tools.md': toolsPage, 'settings.md': settingsPage }).map(
  ([name, render]) => ({
    name,
    file: new URL(`../../../../docs/reference/${name}`, import.meta.url),
    render,
  }),
);
