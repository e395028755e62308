import { BlockNoteSchema, defaultBlockSpecs } from '@blocknote/core';

// These blocks would fetch whatever address a note names.
const { image, video, audio, file, checkListItem: stock, ...others } = defaultBlockSpecs;

/** The stock box has no name, and stays disabled if it was drawn while its note was closed. */
const checkListItem: typeof stock = {
  ...stock,
  implementation: {
    ...stock.implementation,
    render(block, editor) {
      const view = stock.implementation.render?.call(this, block, editor);
      if (!view) throw new Error('BlockNote no longer draws its check list this way.');
      const box = view.dom.querySelector('input');
      if (box) Object.assign(box, { disabled: false, ariaLabel: 'Done', onclick: () => editor.isEditable });
      return view;
    },
  },
};

export const schema = BlockNoteSchema.create({ blockSpecs: { ...others, checkListItem } });
