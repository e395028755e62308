import { badArgument, REST, type SceneListing } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Db } from '../../database/database.ts';
import type { Content } from '../content/changes.ts';
import type { History } from '../content/history.ts';
import type { Patcher } from '../content/patcher.ts';
import { patchConflict } from '../content/revise.ts';
import type { Step } from '../content/undo.ts';
import type { Parts } from '../parts.ts';

/** Newest first. Versions that follow each other make one step. */
async function stepsOf(history: History, db: Db, scene: SceneListing, versions: number[]): Promise<Step[]> {
  const contentAt = async (version: number): Promise<Content> => {
    const content = await history.contentAt(db, scene, version);
    if (content) return content;
    throw patchConflict('Too many edits have been made since for that to be undone.', scene.version);
  };
  const wanted = new Set(versions.toSorted((a, b) => b - a));
  const steps: Step[] = [];
  for (const last of wanted) {
    if (last > scene.version) throw badArgument(['versions'], `version ${last} does not exist.`);
    let before = last - 1;
    while (wanted.delete(before)) before--;
    steps.push({ before: await contentAt(before), after: await contentAt(last) });
  }
  return steps;
}

/** Takes back some versions, as one new version, and keeps what was done in the others. */
export function undoHandler({ database, policy, history, workers }: Parts, patcher: Patcher): Handler {
  return implement(REST.undoVersions.operation, async ({ versions, ...name }, caller) => {
    const { baseVersion, head, steps } = await database.read(async (session) => {
      const { scene } = await policy.sceneToEdit(session, caller, name);
      return {
        baseVersion: scene.version,
        head: await history.contentOf(session.db, scene),
        steps: await stepsOf(history, session.db, scene, versions),
      };
    });
    const { ops, kept } = await workers.run(caller, 'undoOps', head, steps);
    if (ops.length === 0) return { sceneVersion: baseVersion, kept };
    const { sceneVersion } = await patcher.commit(
      caller,
      name,
      { ops, baseVersion, reason: 'Undo' },
      { isSeparate: true },
    );
    return { sceneVersion, kept };
  });
}
