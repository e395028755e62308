import { writeFileSync } from 'node:fs';
import { PAGES } from './pages.ts';

for (const { file, render } of PAGES) writeFileSync(file, render());
