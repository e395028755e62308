import { isJsonObject, type JsonObject } from '@scratchwork/contracts';

/** The object that a text holds, or undefined if it is not JSON or holds something else. */
export function parseObject(line: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
