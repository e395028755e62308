import { randomInt, randomUUID } from 'node:crypto';

export function newUid(): number {
  return randomInt(1, 2 ** 48);
}

export function unusedId(isTaken: (id: string) => boolean): string {
  for (;;) {
    const id = randomUUID();
    if (!isTaken(id)) return id;
  }
}
