import { blockToNode } from '@blocknote/core';
import { ChangeSet, type TokenEncoder } from 'prosemirror-changeset';
import { TextSelection } from 'prosemirror-state';
import { StepMap, Transform } from 'prosemirror-transform';
import type { schema } from './note-schema.ts';

type NoteEditor = typeof schema.BlockNoteEditor;
export type Blocks = (typeof schema.PartialBlock)[];

/** Styles and ticks count as changes. Ids do not, since a stored note has none. */
const TOKENS: TokenEncoder<string> = {
  encodeCharacter: (code, marks) => `${code} ${JSON.stringify(marks)}`,
  encodeNodeStart: ({ type, attrs }) => `${type.name} ${JSON.stringify({ ...attrs, id: null })}`,
  encodeNodeEnd: ({ type }) => `/${type.name}`,
  compareTokens: (a, b) => a === b,
};

/** Changes only what differs, so that the caret stays with its words, and Undo still finds the user's own. */
export function showContent(editor: NoteEditor, content: string): void {
  editor.transact((transaction) => {
    const { doc, selection } = transaction;
    const blocks = (JSON.parse(content) as Blocks).map((block) => blockToNode(block, editor.pmSchema));
    const wanted = new Transform(doc).replaceWith(1, doc.content.size - 1, blocks).doc;
    const differences = (from: typeof doc): ChangeSet['changes'] =>
      ChangeSet.create(from, undefined, TOKENS).addSteps(
        wanted,
        [new StepMap([0, from.content.size, wanted.content.size])],
        null,
      ).changes;
    transaction.setMeta('addToHistory', false);
    for (const { fromA, toA, fromB, toB } of differences(doc).toReversed())
      transaction.replace(fromA, toA, wanted.slice(fromB, toB));
    // Pieces of a changed list or table may not fit one by one.
    if (differences(transaction.doc).length > 0)
      transaction.replaceWith(1, transaction.doc.content.size - 1, blocks);
    if (!(selection instanceof TextSelection && selection.empty)) return;

    // The caret stays before what someone else has typed at it, but never inside their word.
    const place = transaction.doc.resolve(transaction.mapping.map(selection.head, -1));
    const around = ({ nodeBefore, nodeAfter }: typeof place): string =>
      (nodeBefore?.text?.at(-1) ?? ' ') + (nodeAfter?.text ?? ' ');
    const wasAtWordEnd = /^\S\s/.test(around(selection.$head));
    const restOfWord = wasAtWordEnd ? around(place).slice(1).search(/\s|$/) : 0;
    transaction.setSelection(TextSelection.near(transaction.doc.resolve(place.pos + restOfWord)));
  });
}
