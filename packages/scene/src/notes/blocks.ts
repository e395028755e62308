import { isJsonObject, nestsTooDeep } from '@scratchwork/contracts';
import { z } from 'zod';
import { isPlainColour } from '../colours.ts';

const MAX_NESTING = 120;

const flag = z.boolean().optional();
const colour = z.string().refine(isPlainColour).optional();
const count = z.int().min(0).max(1000).nullish();

const Text = z.object({
  type: z.literal('text'),
  text: z.string(),
  styles: z.strictObject({
    bold: flag,
    italic: flag,
    underline: flag,
    strike: flag,
    code: flag,
    textColor: colour,
    backgroundColor: colour,
  }),
});
const Link = z.object({ type: z.literal('link'), href: z.string(), content: z.array(Text) });
const Inlines = z.array(z.discriminatedUnion('type', [Text, Link]));

const Props = z
  .object({
    textColor: colour,
    backgroundColor: colour,
    textAlignment: z.enum(['left', 'center', 'right', 'justify']),
    level: z.int().min(1).max(6),
    checked: flag,
    start: z.int().nullable(),
    language: z.string(),
    colspan: count,
    rowspan: count,
  })
  .partial()
  .optional();

const Cell = z.object({ type: z.literal('tableCell'), props: Props, content: Inlines });
const Table = z.object({
  type: z.literal('tableContent'),
  columnWidths: z.array(z.number().nullable()).optional(),
  headerRows: count,
  headerCols: count,
  rows: z.array(z.object({ cells: z.union([z.array(Cell).min(1), z.array(Inlines).min(1)]) })).min(1),
});

const common = { id: z.string().optional(), props: Props, children: z.array(z.unknown()).optional() };

/** BlockNote's default blocks, less those that fetch a file. */
const OneBlock = z.discriminatedUnion('type', [
  z.object({
    ...common,
    type: z.enum([
      'paragraph',
      'heading',
      'quote',
      'bulletListItem',
      'numberedListItem',
      'checkListItem',
      'toggleListItem',
    ]),
    content: Inlines.optional(),
  }),
  z.object({
    ...common,
    type: z.literal('codeBlock'),
    content: z.array(Text.extend({ styles: z.strictObject({}) })).optional(),
  }),
  z.object({ ...common, type: z.literal('divider'), content: z.array(z.never()).optional() }),
  z.object({ ...common, type: z.literal('table'), content: Table }),
]);

export type StyledText = z.output<typeof Text>;
export type Inline = z.output<typeof Inlines>[number];
export type Block = z.output<typeof OneBlock>;

export function isSafeLink(href: string): boolean {
  return /^(https?:\/\/|mailto:|tel:)/i.test(href);
}

/** Undefined unless the text is a JSON array. */
export function parseBlocks(content: string): unknown[] | undefined {
  try {
    const parsed: unknown = JSON.parse(content);
    return Array.isArray(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function firstFault(blocks: unknown[], path: PropertyKey[]): string | undefined {
  for (const [index, block] of blocks.entries()) {
    const { data, error } = OneBlock.safeParse(block);
    const issue = error?.issues[0];
    const fault = issue
      ? `at ${z.core.toDotPath([...path, index, ...issue.path])}: ${issue.message.slice(0, 300)}.`
      : firstFault(data?.children ?? [], [...path, index, 'children']);
    if (fault) return fault;
  }
  return undefined;
}

/** What would keep BlockNote from loading these blocks. */
export function checkBlocks(blocks: unknown[]): string | undefined {
  return nestsTooDeep(blocks, MAX_NESTING) ? 'nested too deep.' : firstFault(blocks, []);
}

/** Models often leave out an empty `styles`, or give a string as a block's content. */
function spellOut(item: unknown): unknown {
  if (!isJsonObject(item)) return item;
  if (item.type === 'text') return { ...item, styles: item.styles ?? {} };
  if (typeof item.content !== 'string') return item;
  return { ...item, content: item.content ? [{ type: 'text', text: item.content, styles: {} }] : [] };
}

function tidy(value: unknown): unknown {
  if (isJsonObject(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, tidy(child)]));
  }
  if (!Array.isArray(value)) return value;
  return value.flatMap((given: unknown) => {
    const item = tidy(spellOut(given));
    const isUnsafe = isJsonObject(item) && item.type === 'link' && !isSafeLink(String(item.href));
    return isUnsafe ? (item.content ?? []) : [item];
  });
}

/** Spells out short forms and leaves only the text of unsafe links. What the editor saved is kept byte for byte. */
export function tidyBlocks(blocks: unknown[]): unknown[] {
  return nestsTooDeep(blocks, MAX_NESTING) ? blocks : (tidy(blocks) as unknown[]);
}
