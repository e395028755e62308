import { alphaOf, type Box, type Draft, labelColour, roominessOf } from '@scratchwork/scene';
import { blockOf, NODE_FONT, SMALL_FONT } from './words.ts';

export const MUTED = '#495057';
export const FILLS = {
  blue: '#d0ebff',
  green: '#d3f9d8',
  yellow: '#fff3bf',
  violet: '#e5dbff',
  orange: '#ffe8cc',
  pink: '#ffdeeb',
  teal: '#c5f6fa',
  grey: '#f1f3f5',
  ink: '#1e1e1e',
};
export const ROUNDED = { roundness: { type: 3 } };

/** Something of a known size that the layout places. */
export interface Figure {
  width: number;
  height: number;
  /** It must be drawn at exactly that size. Others may be drawn larger. */
  isRigid?: boolean;
  /** The draft that has the id holds the label, and is what arrows bind to. Several drafts form a group of that id. */
  draw(id: string, box: Box): Draft[];
}

/** What a Mermaid `style` or `classDef` says, in Excalidraw's terms. */
export interface Paint {
  shape: Partial<Draft>;
  textColour?: string;
}

export const UNPAINTED: Paint = { shape: {} };

export function paintOf(declarations: readonly string[]): Paint {
  const values = new Map(
    declarations.map((declaration) => {
      const [name = '', value = ''] = declaration.split(':');
      return [name.trim(), value.replace(/!important|;/g, '').trim()];
    }),
  );
  const colour = (name: string): string | undefined => {
    const value = values.get(name);
    return value === 'none' || value === 'transparent'
      ? 'transparent'
      : alphaOf(value) > 0
        ? value
        : undefined;
  };
  const [fill, stroke, width] = [
    colour('fill'),
    colour('stroke'),
    Number.parseFloat(values.get('stroke-width') ?? ''),
  ];
  const shape: Paint['shape'] = {
    ...(fill && { backgroundColor: fill }),
    ...(stroke && { strokeColor: stroke }),
    ...(width > 0 && { strokeWidth: Math.min(width, 4) }),
    ...(values.has('stroke-dasharray') && { strokeStyle: 'dashed' }),
  };
  return { shape, textColour: colour('color') };
}

/** Resolves an item's classes and its own styles, the later winning. */
export function painter(
  classes: readonly { id: string; styles: string[] }[],
): (item: { classes?: string[]; styles?: string[] }) => Paint {
  const styles = new Map(classes.map((one) => [one.id, one.styles]));
  return (item) =>
    paintOf([
      ...['default', ...(item.classes ?? [])].flatMap((name) => styles.get(name) ?? []),
      ...(item.styles ?? []),
    ]);
}

/** A shape around its label. */
export function labelled(text: string, look: Draft, paint: Paint = UNPAINTED, fontSize = NODE_FONT): Figure {
  const roominess = roominessOf(look.type);
  const block = blockOf(text, fontSize, look.type === 'rectangle' ? 230 : 150);
  const [marginX, marginY] = look.type === 'rectangle' ? [40, 30] : [20, 14];
  const width = Math.max(Math.ceil((block.width + marginX) * roominess), look.width ?? 120);
  const height = Math.max(Math.ceil((block.height + marginY) * roominess), look.height ?? 56);
  // A flat diamond or ellipse looks squashed.
  const size = { width, height: roominess > 1 ? Math.max(height, Math.round(width * 0.45)) : height };
  const label = { text, fontSize, width: block.width, strokeColor: paint.textColour };
  return { ...size, draw: (id, box) => [{ ...look, ...paint.shape, id, ...box, label }] };
}

export function nearestShapeWarning(shape: string): string {
  return `Excalidraw has no ${shape} shape, so the nearest one stands in for it.`;
}

export function note(text: string): Figure {
  const look: Draft = {
    type: 'rectangle',
    backgroundColor: FILLS.yellow,
    strokeWidth: 1,
    width: 60,
    height: 40,
  };
  return labelled(text, look, UNPAINTED, SMALL_FONT);
}

/** A shape with no label. */
export function mark(look: Draft, width: number, height = width): Figure {
  return { width, height, isRigid: width === height, draw: (id, box) => [{ ...look, id, ...box }] };
}

export function bullseye(): Figure {
  const core = { type: 'ellipse', width: 16, height: 16, backgroundColor: FILLS.ink, roughness: 0 } as const;
  return {
    width: 30,
    height: 30,
    isRigid: true,
    draw: (id, { x, y }) => [
      { type: 'ellipse', id, x, y, width: 30, height: 30, roughness: 0, groupIds: [id] },
      { ...core, id: `${id}_core`, x: x + 7, y: y + 7, groupIds: [id] },
    ],
  };
}

/** A titled box with ruled sections, each of columns of lines: a class, or an entity. */
export function compartments(title: string, sections: string[][][], paint: Paint): Figure {
  const [padding, gutter] = [12, 18];
  const head = blockOf(title, NODE_FONT);
  const laidOut = sections
    .filter((rows) => rows.length > 0)
    .map((rows) =>
      (rows[0] ?? [])
        .map((_, column) => blockOf(rows.map((row) => row[column]).join('\n'), SMALL_FONT))
        .filter(({ text }) => text.trim()),
    );
  const look: Draft = { type: 'rectangle', backgroundColor: FILLS.blue };
  if (laidOut.length === 0) return labelled(title, look, paint);
  const widthOf = (columns: { width: number }[]): number =>
    columns.reduce((sum, { width }) => sum + width + gutter, -gutter);
  const heightOf = (columns: { height: number }[]): number => (columns[0]?.height ?? 0) + padding * 1.5;
  const width = Math.max(
    120,
    head.width + 2 * padding,
    ...laidOut.map((columns) => widthOf(columns) + 2 * padding),
  );
  const headHeight = head.height + padding;
  const height = laidOut.reduce((sum, columns) => sum + heightOf(columns), headHeight);

  function draw(id: string, place: Box): Draft[] {
    const { x, y } = place;
    const groupIds = [id];
    const box = { ...look, ...paint.shape, id, ...place, groupIds };
    const strokeColor = paint.textColour ?? labelColour({ strokeColor: FILLS.ink, ...box });
    const drafts: Draft[] = [
      { ...box, label: { text: title, fontSize: NODE_FONT, verticalAlign: 'top', strokeColor } },
    ];
    let top = y + headHeight;
    laidOut.forEach((columns, section) => {
      const rule = { type: 'line', x, y: top, width: place.width, strokeWidth: 1, roughness: 0 } as const;
      drafts.push({ ...rule, id: `${id}_rule${section}`, strokeColor: box.strokeColor, groupIds });
      let left = x + padding;
      columns.forEach(({ text, width: columnWidth }, column) => {
        const start = { x: left, y: top + padding * 0.75, fontSize: SMALL_FONT };
        drafts.push({
          type: 'text',
          id: `${id}_text${section}_${column}`,
          ...start,
          text,
          strokeColor,
          groupIds,
        });
        left += columnWidth + gutter;
      });
      top += heightOf(columns);
    });
    return drafts;
  }
  return { width, height, draw };
}
