import { notePerson, type Person, REST } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Db } from '../database/database.ts';
import type { Actor } from './access.ts';
import type { WorkspaceParts } from './parts.ts';

/** Those who can sign in, as far as this server knows, by principal. */
export async function knownPeople(
  db: Db,
  { principal, tokenHolders = [] }: Actor,
): Promise<Map<string, Person>> {
  const people = new Map<string, Person>([principal, ...tokenHolders].map((id) => [id, { id, name: id }]));
  for (const { id, name, email } of await db.selectFrom('people').selectAll().execute())
    people.set(id, { id, name: name ?? email ?? id, email: email ?? undefined });
  return people;
}

export function peopleHandlers({ database }: WorkspaceParts): Handler[] {
  return [
    implement(REST.listPeople.operation, async (_input, caller) => {
      const people = await database.read(({ db }) => knownPeople(db, caller));
      return { people: [...people.values()].sort((a, b) => a.name.localeCompare(b.name)) };
    }),
    implement(notePerson, async ({ name, email }, { principal: id }) => {
      await database.write(({ db }) =>
        db
          .insertInto('people')
          .values({ id, name, email })
          .onConflict((clash) => clash.column('id').doUpdateSet({ id, name, email }))
          .execute(),
      );
      return {};
    }),
  ];
}
