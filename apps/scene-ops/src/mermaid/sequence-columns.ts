import type { sequence } from '@mermaid-js/diagram-sequence';
import type { TextBlock } from '@scratchwork/scene';
import { cylinder } from './cylinder.ts';
import { FILLS, type Figure, labelled, note, ROUNDED, UNPAINTED } from './figures.ts';
import type { ModelOf } from './graph.ts';
import { edgeLabelBlock, plain } from './words.ts';

export type Model = ModelOf<typeof sequence>;
export type Statement = Model['statements'][number];
export type Message = Extract<Statement, { kind: 'message' }>;

/** How far a message to oneself swings out, beside its label. */
export const LOOP_REACH = 36;
/** What is left of an arrow on each side of its label. */
export const STUB = 44;
const HEAD_GAP = 44;

export interface Column {
  participant: Model['participants'][number];
  head: Figure;
  index: number;
  x: number;
}

function flatten(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => {
    if (statement.kind === 'fragment')
      return statement.sections.flatMap((section) => flatten(section.statements));
    return statement.kind === 'rect' ? flatten(statement.statements) : [statement];
  });
}

/** Each message's label, numbered where `autonumber` is on. */
export function labelMessages(model: Model): Map<Message, TextBlock & { words: string }> {
  const labels = new Map<Message, TextBlock & { words: string }>();
  let [next, step, isNumbered] = [1, 1, false];
  for (const statement of flatten(model.statements)) {
    if (statement.kind === 'autonumber') {
      [next, step, isNumbered] = [statement.start ?? next, statement.step ?? step, statement.visible];
    } else if (statement.kind === 'message') {
      const words = `${isNumbered ? `${next}. ` : ''}${plain(statement.text)}`.trim();
      labels.set(statement, { ...edgeLabelBlock(words), words });
      next += step;
    }
  }
  return labels;
}

function headOf({ kind, label }: Column['participant']): Figure {
  if (kind === 'actor') return labelled(plain(label), { type: 'ellipse', backgroundColor: FILLS.green });
  const backgroundColor = kind === 'participant' ? FILLS.blue : FILLS.violet;
  if (kind === 'database') return cylinder(plain(label), { type: 'rectangle', backgroundColor }, UNPAINTED);
  return labelled(plain(label), { type: 'rectangle', backgroundColor, ...ROUNDED });
}

/** Places the lifelines so that each label and note fits in the gap beside its participant. */
export function placeColumns(model: Model, labels: Map<Message, TextBlock>): Map<string, Column> {
  const columns = model.participants.map((participant, index) => ({
    participant,
    head: headOf(participant),
    index,
    x: 0,
  }));
  const byId = new Map(columns.map((column) => [column.participant.id, column]));
  const indexOf = (id: string): number => byId.get(id)?.index ?? 0;
  /** The least gap after each column. */
  const gaps = columns.map(({ head, participant }, at) => {
    const next = columns[at + 1];
    return (
      (head.width + (next?.head.width ?? 0)) / 2 +
      HEAD_GAP * (participant.box === next?.participant.box ? 1 : 1.5)
    );
  });
  const need = (gap: number, width: number): void => {
    if (gap >= 0) gaps[gap] = Math.max(gaps[gap] ?? 0, width);
  };
  for (const statement of flatten(model.statements)) {
    if (statement.kind === 'message') {
      const [from, to, target] = [indexOf(statement.from), indexOf(statement.to), byId.get(statement.to)];
      const arrival = target?.participant.createdBy === statement.ast ? target.head.width / 2 : 0;
      need(to < from ? from - 1 : from, (labels.get(statement)?.width ?? 0) + 2 * STUB + arrival);
    } else if (statement.kind === 'note' && new Set(statement.participants).size === 1) {
      const [at, { width }] = [indexOf(statement.participants[0]), note(plain(statement.text))];
      const reach = (statement.placement === 'over' ? width / 2 : width) + STUB;
      if (statement.placement !== 'right') need(at - 1, reach);
      if (statement.placement !== 'left') need(at, reach);
    }
  }
  for (const column of columns)
    column.x = (columns[column.index - 1]?.x ?? 0) + (gaps[column.index - 1] ?? 0);
  return byId;
}
