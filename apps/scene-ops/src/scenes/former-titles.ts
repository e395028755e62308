import type { SceneListing } from '@scratchwork/contracts';
import { type Name, nameForm } from '@scratchwork/markdown/link-names';
import type { Db } from '../database/database.ts';

// The titles that a diagram has had, by which older links still find it.

const MOST_KEPT = 50;

interface FormerTitle {
  title: string;
  until: number;
}

const parsed = (column: string | null): FormerTitle[] => JSON.parse(column ?? '[]') as FormerTitle[];

/** The column `formerTitles`, once the scene has given up its present title. */
export async function formerTitlesAfterRename(db: Db, { id, title }: SceneListing): Promise<string> {
  const row = await db
    .selectFrom('scenes')
    .select('formerTitles')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return JSON.stringify([...parsed(row.formerTitles), { title, until: Date.now() }].slice(-MOST_KEPT));
}

export function namesOfScene(
  scene: Pick<SceneListing, 'id' | 'title' | 'createdAt'> & { formerTitles: string | null },
): Name[] {
  const createdAt = Date.parse(scene.createdAt);
  const titles = [...parsed(scene.formerTitles), { title: scene.title, until: undefined }];
  return [
    { kind: 'id', name: nameForm(scene.id), folder: '', from: createdAt },
    ...titles.flatMap(({ title, until }, place): Name[] => {
      const from = titles[place - 1]?.until ?? createdAt;
      // Obsidian's links name a drawing by its file.
      return [title, `${title}.excalidraw`].map((name) => ({
        kind: 'title',
        name: nameForm(name),
        folder: '',
        from,
        until,
      }));
    }),
  ];
}
