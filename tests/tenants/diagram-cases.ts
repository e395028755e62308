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

async function pastTheLimit(make) {
  for (let count = 0; count <= LIMIT; count++) await make();
}

export const diagramIsolation = {
  flags: ['--max-checkpoints', String(LIMIT), '--enable-excalidraw-export', 'false'],

  async arrange(owner) {
    const drawn = await draw(owner, [box('secret', 0, 0, 'swordfish')]);
    const imported = await owner.call('import_diagram', { json: scene('swordfish') });
    return [drawn.checkpointId, imported.checkpointId];
  },

  observe: (owner, ids) => Promise.all(ids.map((id) => stored(owner, id))),

  cases: {
    render_diagram: absent('render_diagram', (checkpointId) => ({ checkpointId, format: 'outline' })),
    async read_me(other) {
      expect(await textOf(other, 'read_me')).not.toContain('swordfish');
    },
    async create_view(other, ids) {
      await absent('create_view', (id) => ({ elements: [restore(id)] }))(other, ids);
      await pastTheLimit(() => draw(other, [box('a', 0, 0)]));
    },
    diagram_from_mermaid: (other) =>
      pastTheLimit(() => other.call('diagram_from_mermaid', { mermaid: 'graph TD;A-->B' })),
    async read_checkpoint(other, ids) {
      for (const id of ids) expect(await textOf(other, 'read_checkpoint', { id })).toBe('');
    },
    async save_checkpoint(other, ids) {
      for (const id of ids) {
        await textOf(other, 'save_checkpoint', { id, data: scene('other') });
        expect(await textOf(other, 'read_checkpoint', { id })).toBe(scene('other'));
      }
    },
    async import_diagram(other) {
      // The owner's import takes nothing from this tenant's allowance.
      for (let count = 0; count < LIMIT; count++)
        await other.call('import_diagram', { json: scene('other') });
      expect((await other.fail('import_diagram', { json: scene('other') })).code).toBe(
        'CAPACITY_LIMIT_REACHED',
      );
    },
    async export_to_excalidraw(other, [id]) {
      // It takes a whole scene and reads no checkpoint. Here it is switched off.
      expect((await other.fail('export_to_excalidraw', { json: { elements: [restore(id)] } })).code).toBe(
        'CONFIG_ERROR',
      );
    },
  },
};
