import { findLinkedItems } from '@scratchwork/contracts';
import { Names } from '@scratchwork/markdown/link-names';
import { type Handler, implement } from '@scratchwork/service-kit';
import { namesOfScene } from '../former-titles.ts';
import type { Parts } from '../parts.ts';
import { reachableScenes } from './scenes.ts';

/** Finds the diagrams that a pad's links mean, among those that the caller may see. */
export function linkedDiagrams({ database, policy }: Parts): Handler {
  return implement(findLinkedItems('scene-ops'), async ({ links }, caller) => {
    const scenes = await database.read(async (session) => {
      const { query } = await reachableScenes(await policy.space(session, caller));
      const oldestFirst = query.clearLimit().clearOrderBy().orderBy('createdAt');
      return oldestFirst.select(['id', 'title', 'createdAt', 'formerTitles']).execute();
    });
    const names = new Names(scenes, namesOfScene);
    const found = links.map((link) => {
      // Diagrams are in no folder.
      const scene = names.find({ ...link, folder: '' })?.item;
      return scene ? { kind: 'diagram' as const, id: scene.id, title: scene.title } : null;
    });
    return { found };
  });
}
