import type { DocumentCell } from '../document.ts';

/** A pad's cell, with the fields that `scratch_create` takes. */
export interface NoteCell extends DocumentCell {
  cell_id: string;
  metadata?: Record<string, unknown>;
}

/** Where a cell lies, in lines. Before its content may stand an export's comment, and around it a fence. */
export interface Placement {
  id: string;
  start: number;
  contentStart: number;
  contentEnd: number;
  end: number;
  isFenced: boolean;
}

/** A note without its front matter. The file has no markers, so the layout is what ties its lines to cells. */
export interface Body {
  lines: readonly string[];
  /** In order. An empty Markdown cell has no lines. */
  layout: readonly Placement[];
}

export const EMPTY_BODY: Body = { lines: [], layout: [] };

export function hasLines({ start, end }: Placement): boolean {
  return end > start;
}

export function emptyAt(id: string, line: number): Placement {
  return { id, start: line, contentStart: line, contentEnd: line, end: line, isFenced: false };
}

export function movedTo(placement: Placement, start: number): Placement {
  const by = start - placement.start;
  const { contentStart, contentEnd, end } = placement;
  return { ...placement, start, contentStart: contentStart + by, contentEnd: contentEnd + by, end: end + by };
}

export function infoOf(opening: string): string {
  return opening.replace(/^(?:`+|~+)/, '').trim();
}

/** What follows the fence of a cell that remembers no other spelling. */
export function usualInfo(language: string): string {
  return language === 'txt' ? '' : language;
}
