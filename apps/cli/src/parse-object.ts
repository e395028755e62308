import { isJsonObject, type JsonObject, parseJson } from '@scratchwork/contracts';

/** The object that a text holds, or undefined if it is not JSON or holds something else. */
export function parseObject(line: string): JsonObject | undefined {
  try {
    const value = parseJson(line);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
