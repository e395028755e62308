import { randomUUID } from 'node:crypto';

export function unusedId(isTaken: (id: string) => boolean): string {
  for (;;) {
    const id = randomUUID();
    if (!isTaken(id)) return id;
  }
}
