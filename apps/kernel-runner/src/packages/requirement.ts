import { badArgument, quote, type Settings } from '@scratchwork/contracts';
import { canonicalName } from '../python/installed.ts';

const NAME = '[a-z\\d](?:[\\w.-]*[a-z\\d])?';
const BOUND = '(?:[=!~<>]=|[<>])\\d[\\w.*+!]*';
const REQUIREMENT = new RegExp(`^(${NAME})(?:\\[${NAME}(?:,${NAME})*\\])?(?:${BOUND}(?:,${BOUND})*)?$`, 'i');
/** An installer takes a name with such an ending for a file. */
const FILE = /\.(whl|zip|tar|t?gz|t?bz2?|t?xz|t?lz|lzma|zst|txt|toml|py)$/i;
const MAX_LENGTH = 200;

export function nameOf(requirement: string): string {
  return canonicalName(/^[\w.-]*/.exec(requirement)?.[0] ?? '');
}

/** A name, with extras and versions if wanted. A URL, a path or an option could make the installer run or fetch anything. */
export function readRequirement(given: string, index: number): string {
  const requirement = given.trim().replace(/\s*([[\],<>=!~])\s*/g, '$1');
  const name = requirement.length <= MAX_LENGTH ? REQUIREMENT.exec(requirement)?.[1] : undefined;
  if (name && !FILE.test(name) && !FILE.test(requirement)) return requirement;
  throw badArgument(
    ['packages', index],
    `${quote(given)} is not a package's name, with or without a version.`,
    {
      hint: 'Give each on its own, such as "plotly" or "polars>=1.0". URLs, paths and options are not taken.',
    },
  );
}

export function assertAllowed(
  requirement: string,
  index: number,
  { allowed_packages: allowed }: Settings,
): void {
  if (allowed.length === 0 || allowed.some((name) => canonicalName(name) === nameOf(requirement))) return;
  throw badArgument(['packages', index], `the operator does not allow ${quote(nameOf(requirement))}.`, {
    code: 'FORBIDDEN',
    hint: `Allowed: ${allowed.join(', ')}.`,
  });
}
