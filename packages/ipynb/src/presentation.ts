// What a notebook's page and its exported report must agree on.
import { fieldsOf } from './json/value.ts';
import { type Cell, tagsOf } from './notebook.ts';

/** No space just inside the signs, and no price or variable after them, as in "$5-$6" or "$HOME/$USER". */
export const INLINE_MATH = /\$(?![\s$])((?:\\.|[^\\$`]){1,999})(?<!\s)\$(?![\dA-Z{])/sy;
/** With such spaces it must look like a formula, which "$5 and 6 $" does not. */
export const SPACED_MATH =
  /\$(?!\s*\d[\d.,]*\s+[a-z]{2})(?=[^$\n]{0,999}[\\^=])((?:\\.|[^\\$`\n]){1,999})\$(?![\w{]|\s\d)/y;

/** One formula, with or without its dollar signs, or else text that has formulas in it. */
export function latexAsMarkdown(latex: string): string {
  const formula = /^\$\$?([^$]*)\$?\$$|^\\\[(.*)\\\]$|^([^$]*)$/s.exec(latex.trim())?.slice(1).join('');
  return formula === undefined ? latex : `$$${formula.trim()}$$`;
}

export function isSourceHidden(cell: Cell): boolean {
  const { cell_type, metadata } = cell;
  return (
    cell_type === 'code' &&
    (fieldsOf(metadata?.jupyter).source_hidden === true ||
      metadata?.hide_input === true ||
      tagsOf(cell).some((tag) => /^remove[-_]input$/.test(tag)))
  );
}
