import { z } from 'zod';
import { ItemName } from '../items/names.ts';
import { defineOperation } from '../operation.ts';
import { Id, storedText } from './inputs.ts';
import { Share, SharedItem, WorkspaceRoleSchema } from './records.ts';

// What the gateway asks of the policy, so that it can let a caller into a space.

const service = 'scene-ops';
const Nothing = z.object({});

/** Why a right is withheld. */
const Refusal = z.object({
  code: z.enum(['FORBIDDEN', 'WORKSPACE_AI_DISABLED', 'WORKSPACE_ADMIN_REQUIRED']),
  message: z.string(),
  hint: z.string().optional(),
});

/** A right that has no refusal here is granted. To `erase` is to delete permanently, or to empty the trash. */
const Refusals = z.object({ read: Refusal.optional(), write: Refusal.optional(), erase: Refusal.optional() });
export type Refusals = z.output<typeof Refusals>;
export type Right = keyof Refusals;

const Membership = z.object({
  id: z.string(),
  name: z.string(),
  role: WorkspaceRoleSchema,
  members: z.int(),
  /** For the member in the web app, and for a model that acts for them. */
  refused: z.object({ person: Refusals, model: Refusals }),
});
export type Membership = z.output<typeof Membership>;

export const listMemberships = defineOperation({
  name: 'list_memberships',
  service,
  effect: 'read',
  input: Nothing,
  output: z.object({ workspaces: z.array(Membership) }),
});

export const POLICY_BEAT_MS = 500;

/**
 * A stream of lines, each holding the current version of all memberships. One is sent when this process changes a
 * membership, before its caller is answered, and one every `POLICY_BEAT_MS` while the database answers.
 */
export const watchMemberships = defineOperation({
  name: 'watch_memberships',
  service,
  effect: 'read',
  input: Nothing,
  output: Nothing,
});

/** Remembers the caller as someone who signed in with the provider. A field that is left out keeps its value. */
export const notePerson = defineOperation({
  name: 'note_person',
  service,
  effect: 'write',
  input: z.object({ name: storedText(200).optional(), email: storedText(320).optional() }),
  output: Nothing,
});

/** Forgets the workspaces in `erased`, and gives those that are gone but may still have pads or files. */
export const workspacesToErase = defineOperation({
  name: 'workspaces_to_erase',
  service,
  effect: 'write',
  input: z.object({ erased: z.array(Id).default([]) }),
  output: z.object({ ids: z.array(z.string()) }),
});

const StoredName = ItemName.extend({ id: storedText(4096) });

/** Freezes an item of the caller's space. A diagram needs no `title` or `content`, since this service has it. */
export const createItemLink = defineOperation({
  name: 'create_item_link',
  service,
  effect: 'write',
  input: StoredName.extend({
    title: z.string().default(''),
    content: z.string().default(''),
    expiresAt: z.string().optional(),
  }),
  output: Share,
});

export const revokeItemLinks = defineOperation({
  name: 'revoke_item_links',
  service,
  effect: 'destroy',
  input: StoredName,
  output: z.object({ revoked: z.int() }),
});

/** `link` tells the gateway which item must still exist, and is not for the reader. */
export const openLink = defineOperation({
  name: 'open_link',
  service,
  effect: 'read',
  input: z.object({ shareId: Id }),
  output: z.object({ link: Share, shared: SharedItem }),
});
