import { type ErrorCode, ToolError } from '../errors.ts';

export type ArgumentPath = readonly PropertyKey[];

/** `cells[0].language` */
function spell(path: ArgumentPath): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 80)}`));
  return parts.join('').replace(/^\./, '') || 'arguments';
}

/** An error that names the argument at fault, in its message and in `details.argument`. */
export function badArgument(
  path: ArgumentPath,
  problem: string,
  { code = 'VALIDATION_ERROR', hint }: { code?: ErrorCode; hint?: string } = {},
): ToolError {
  const argument = spell(path);
  return new ToolError(code, `${argument}: ${problem}`, { hint, details: { argument } });
}
