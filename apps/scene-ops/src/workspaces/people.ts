import { foldedName, nearest, notePerson, type Person, quote, REST } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import type { Db } from '../database/database.ts';
import type { Actor } from './access.ts';
import type { WorkspaceParts } from './parts.ts';

/** Those who can sign in, as far as this server knows, by principal. */
export async function knownPeople(
  db: Db,
  { principal, tokenHolders = [] }: Actor,
): Promise<Map<string, Person>> {
  const people = new Map<string, Person>(
    [{ id: principal }, ...tokenHolders].map((holder) => [holder.id, { ...holder, name: holder.id }]),
  );
  for (const { id, name, email } of await db.selectFrom('people').selectAll().execute())
    people.set(id, { id, name: name ?? email ?? id, email: email ?? undefined });
  return people;
}

/** Those whose principal, name or e-mail address is this text in another letter case, and those whose is close to it. */
export function lookalikesOf(
  typed: string,
  people: Map<string, Person>,
): { same: Person[]; similar: Person[] } {
  const namesOf = ({ id, name, email = id }: Person): string[] => [id, name, email].map(foldedName);
  const called = (name: string | undefined): Person[] =>
    [...people.values()].filter((person) => namesOf(person).includes(name ?? ''));
  const wanted = foldedName(typed);
  return { same: called(wanted), similar: called(nearest(wanted, [...people.values()].flatMap(namesOf))) };
}

/** Gives each person's name and address too, since nobody can check a provider's subject by eye. */
export function suggestion(people: readonly Person[]): string {
  const described = people.map(({ id, name, email }) => {
    const known = [...new Set([name, email ?? id])].filter((each) => each !== id);
    return known.length > 0 ? `${quote(id)} (${known.join(', ')})` : quote(id);
  });
  return described.length > 0 ? `Did you mean ${described.join(' or ')}?` : '';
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
