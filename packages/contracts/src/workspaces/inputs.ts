import { z } from 'zod';
import { ALL_SPACES, PERSONAL } from '../items/items.ts';
import { foldedName } from '../items/names.ts';

/** PostgreSQL's text holds no NUL, and neither database keeps half a surrogate pair. */
const isStorable = (text: string): boolean => !/[\0\p{Surrogate}]/u.test(text);

/** The limit is a refinement, so that it costs the tool list nothing. */
export function storedText(max: number): z.ZodString {
  return z
    .string()
    .refine((text) => text.length <= max, { message: `longer than ${max} characters`, abort: true })
    .refine(isStorable, 'holds a NUL character or half a surrogate pair');
}

export const Id = storedText(200);
export const Query = storedText(1000);
export const Name = storedText(200)
  .trim()
  .refine((name) => name !== '', 'must not be blank');

export const WorkspaceName = Name.refine(
  (name) => ![PERSONAL, ALL_SPACES].includes(foldedName(name)),
  `"${PERSONAL}" and "${ALL_SPACES}" already name other spaces, so a workspace needs another name`,
);

export const YEAR_SECONDS = 365 * 24 * 3600;
export const Lifetime = z.int().min(1).max(YEAR_SECONDS);

export const ASSET_FIELDS = {
  sceneId: Id,
  mimeType: storedText(100),
  dataBase64: z.string(),
  fileName: storedText(255).optional(),
};
