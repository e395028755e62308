import { expect } from 'vitest';
import { box, draw, restore, stored, textOf } from '../diagrams/helpers.ts';

const LIMIT = 2;
const scene = (text) => JSON.stringify({ elements: [box('mine', 0, 0, text)] });

/** Expects the same answer as for a checkpoint that nobody has. */
const absent = (tool, argsFor) => async (other, ids) => {
  const forNobodys = await other.fail(tool, argsFor('nobodys'));
  expect(forNobodys.code).toBe('NOT_FOUND');
  for (const id of ids) {
    expect(JSON.stringify(await other.fail(tool, argsFor(id))).replace(id, 'nobodys')).toBe(
      JSON.stringify(forNobodys),
    );
  }
};

async function pastTheLimit(client) {
  let { checkpointId } = await draw(client, []);
  for (let count = 0; count <= LIMIT; count++)
    ({ checkpointId } = await draw(client, [restore(checkpointId)]));
}

async function drawsOnItsOwn(other, tool, args) {
  const { diagramId } = await other.call(tool, args);
  expect((await other.call('list_work', { kinds: ['diagram'] })).items).toMatchObject([{ id: diagramId }]);
}

export const diagramIsolation = {
  flags: ['--max-checkpoints', String(LIMIT), '--enable-excalidraw-export', 'false'],

  /** An earlier checkpoint, the newest, and their diagram. */
  async arrange(owner) {
    const first = await draw(owner, [box('secret', 0, 0, 'swordfish')]);
    const { checkpointId, diagramId } = await draw(owner, [restore(first.checkpointId), box('more', 300, 0)]);
    return [first.checkpointId, checkpointId, diagramId];
  },

  observe: (owner, ids) => Promise.all(ids.slice(0, 2).map((id) => stored(owner, id))),

  cases: {
    async render_diagram(other, ids) {
      for (const name of ['checkpointId', 'diagramId'])
        await absent('render_diagram', (id) => ({ [name]: id, format: 'outline' }))(other, ids);
    },
    edit_diagram: absent('edit_diagram', (diagramId) => ({ diagramId, title: 'Mine' })),
    delete_diagram: absent('delete_diagram', (diagramId) => ({ diagramId, permanent: true })),
    async read_me(other) {
      expect(await textOf(other, 'read_me')).not.toContain('swordfish');
    },
    async create_view(other, ids) {
      await absent('create_view', (id) => ({ elements: [restore(id)] }))(other, ids);
      await pastTheLimit(other);
    },
    diagram_from_mermaid: (other) =>
      drawsOnItsOwn(other, 'diagram_from_mermaid', { mermaid: 'graph TD;A-->B' }),
    async read_checkpoint(other, ids) {
      for (const id of ids) expect(await textOf(other, 'read_checkpoint', { id })).toBe('');
    },
    async save_checkpoint(other, ids) {
      for (const id of ids) {
        await textOf(other, 'save_checkpoint', { id, data: scene('other') });
        expect((await stored(other, id)).ids).toEqual(['mine', 'mine_label']);
      }
    },
    import_diagram: (other) => drawsOnItsOwn(other, 'import_diagram', { json: scene('other') }),
    async export_to_excalidraw(other, [id]) {
      // It takes a whole scene and reads no checkpoint. Here it is switched off.
      expect((await other.fail('export_to_excalidraw', { json: { elements: [restore(id)] } })).code).toBe(
        'CONFIG_ERROR',
      );
    },
  },
};
