import type { ToolError } from '@scratchwork/contracts';

/** Why a search may have missed something, so that no hits is not taken to mean that nothing was written. */
export function searchWarnings(withoutMeaning: ToolError | undefined, pending: number): string[] | undefined {
  if (withoutMeaning) {
    return [
      `Pads were searched by exact words only, not by meaning. ${withoutMeaning.message} ` +
        'A note in other words may have been missed: try other words, look through the list of pads, or search again later.',
    ];
  }
  if (pending === 0) return undefined;
  return [
    `${pending} cell(s) of pads are not fully indexed yet, and may have been missed. Search again in a moment.`,
  ];
}
