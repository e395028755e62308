import type { JsonObject } from '../json.ts';
import type { InputOf, OutputOf, Tool } from '../operation.ts';
import { charactersOf, replyOf } from './reply.ts';
import { trim } from './trim.ts';

/** The limit that `connect` sets. It is within the 25,000 tokens that Claude Code takes. */
export const SUGGESTED_MAX_CHARS = 80_000;
/** A smaller reply could not always say how it was cut. */
export const LEAST_MAX_CHARS = 2000;

const CUTS_NAMED = 3;

/** The fields that a cut reply has besides its own. */
interface Cut {
  truncated: true;
  /** In words: what is missing, and how to get it. */
  rest: string;
  /** The arguments that get the next page, beside those of this call. */
  next?: JsonObject;
}

/** The largest number up to `most` that passes, or 0. It starts low, so that no huge reply is ever built. */
export function largestPassing(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high <= most && passes(high)) [low, high] = [high, high * 2];
  high = Math.min(high, most + 1);
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export function fits(tool: Tool, output: unknown, maxChars: number | undefined): boolean {
  return maxChars === undefined || charactersOf(tool, replyOf(tool, output)) <= maxChars;
}

/** The notice goes first, where a reader who stops early still sees it. */
function marked<Output>(output: Output, cut: Cut): Output & Cut {
  return Object.assign({ ...cut }, output, cut);
}

/**
 * The first page of an output that does not fit, if its tool has pages. A page holds at least one item, and so
 * may still be too long. A service calls this itself where it must know what its caller will see.
 */
export function firstPage<T extends Tool>(
  tool: T,
  input: InputOf<T>,
  output: OutputOf<T>,
  maxChars: number | undefined,
): OutputOf<T> {
  const { paging } = tool;
  const isPage = 'next' in (output as JsonObject);
  if (!paging || isPage || fits(tool, output, maxChars)) return output;
  const pageOf = (count: number): OutputOf<T> => {
    const { output: page, next } = paging.first(output as JsonObject, count, input as JsonObject);
    const rest =
      `Cut to fit ${maxChars} characters. For the rest, call ${tool.name} again ` +
      `with the same arguments and ${JSON.stringify(next)}.`;
    return marked(page as OutputOf<T>, { truncated: true, rest, next });
  };
  const most = paging.size(output as JsonObject) - 1;
  if (most < 1) return output;
  return pageOf(largestPassing(most, (count) => fits(tool, pageOf(count), maxChars)) || 1);
}

/** Cuts long texts and lists wherever they are, until the output fits. `advice` says how to get them whole. */
export function trimToFit(tool: Tool, output: unknown, maxChars: number, advice: string): unknown {
  const { rest: pageNotice, next, ...body } = output as JsonObject & Partial<Cut>;
  // Keep images out of the trimming, which would corrupt them.
  const { images, png, ...text } = body;
  const trimmed = (characters: number): unknown => {
    const cuts: string[] = [];
    const kept = trim(text, characters, cuts) as JsonObject;
    const others = cuts.length > CUTS_NAMED ? `, and ${cuts.length - CUTS_NAMED} more parts` : '';
    const missing = `Missing: ${cuts.slice(0, CUTS_NAMED).join(', ').slice(0, 300)}${others}.`;
    const rest = [pageNotice ?? `Cut to fit ${maxChars} characters.`, missing, advice].join(' ');
    return marked({ ...kept, images, png }, { truncated: true, rest, next });
  };
  return trimmed(largestPassing(maxChars, (characters) => fits(tool, trimmed(characters), maxChars)));
}
