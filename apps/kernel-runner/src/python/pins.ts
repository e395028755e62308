import { readFileSync } from 'node:fs';

/** The pins are in a file of their own, so that the container image can install them before it copies any source. */
const ALL = readFileSync(new URL('./requirements.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\s+/);

const pinOf = (name: string): string => ALL.find((pin) => pin.startsWith(`${name}==`)) ?? name;

export const [UV, IPYKERNEL] = [pinOf('uv'), pinOf('ipykernel')];
/** What the default environment holds. */
export const PINNED = ALL.filter((pin) => pin !== UV);
/** The releases of Python for which all of those have wheels. */
export const PYTHON_VERSIONS = '>=3.11,<3.15';
