import {
  badArgument,
  checkDraft,
  type InputOf,
  ITEM_STORES,
  type JsonObject,
  listItemVersions,
  type OutputOf,
  openLink,
  purgeTrash,
  REST,
  type Route,
  restoreWork,
  STORING_SERVICES,
  scratchValidate,
  ToolError,
} from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { FastifyRequest } from 'fastify';
import { OAUTH_PREFIX } from '../auth/credentials.ts';
import type { GatewayContext } from '../context.ts';
import { answerSync, SYNC_STEPS } from '../sync/answer.ts';
import { assertLinkedItemExists, endOrphanedLinks } from '../workbench/links.ts';
import { requireTools } from '../workbench/reach.ts';
import { connectionOf } from './admission.ts';

type Answer<R extends Route> = (
  input: InputOf<R['operation']>,
  options: CallOptions,
  context: GatewayContext,
  request: FastifyRequest,
) => Promise<OutputOf<R['operation']>>;

const answering = <R extends Route>(route: R, answer: Answer<R>): [Route, Answer<Route>] => [
  route,
  answer as Answer<Route>,
];

/** These routes name a space as tools do, and a context token opens no pad or file. */
function assertNoContext({ context }: CallOptions): void {
  if (context)
    throw new ToolError('FORBIDDEN', 'A context token does not allow this.', {
      hint: 'Send the request without it.',
    });
}

const ANSWERS = new Map([
  answering(REST.deleteWorkspace, async (input, options, { services, erasure }) => {
    const result = await services.call(REST.deleteWorkspace.operation, input, options);
    if (input.permanent) await erasure.run();
    return result;
  }),

  answering(REST.getShare, async (input, options, { services, auth, attempts }, { ip }) => {
    const { link, shared } = await services.call(openLink, input, options).catch(async (error: unknown) => {
      if (ToolError.from(error).code !== 'NOT_FOUND') throw error;
      // Only wrong links are throttled. A right one still opens, since nobody guesses 128 bits and colleagues may share
      // the address.
      attempts.assertAllowed('link', ip);
      await attempts.count('link', ip);
      throw error;
    });
    const { createdById: maker } = link;
    const isKnown = !auth.isOn || maker.startsWith(OAUTH_PREFIX);
    await assertLinkedItemExists(
      link,
      auth.credentialOf(maker)?.tenant ?? (isKnown ? maker : undefined),
      services,
      options,
    );
    return shared;
  }),

  answering(REST.listVersions, async ({ workspace, ...name }, options, { services, spaces }) => {
    assertNoContext(options);
    using visit = await spaces.enter(options, workspace, 'read');
    return await services.call(listItemVersions(ITEM_STORES[name.kind]), name, visit.options);
  }),

  answering(REST.checkDraft, async ({ workspace, ...draft }, options, context, request) => {
    assertNoContext(options);
    connectionOf(context, request).tools.find(scratchValidate.name);
    using visit = await context.spaces.enter(options, workspace, 'write');
    return await context.services.call(checkDraft, draft, visit.options);
  }),

  answering(REST.emptyTrash, async ({ workspace, kind, id, version }, options, context, request) => {
    assertNoContext(options);
    connectionOf(context, request).tools.find(restoreWork.name);
    const item = kind === undefined || id === undefined ? undefined : { kind, id, version };
    if (!item && (kind ?? id ?? version) !== undefined)
      throw badArgument(['id'], 'give both kind and id, or neither.');
    using visit = await context.spaces.enter(options, workspace, 'erase');
    const stores = item ? [ITEM_STORES[item.kind]] : STORING_SERVICES;
    const results = await Promise.all(
      stores.map((store) => context.services.call(purgeTrash(store), { item }, visit.options)),
    );
    await endOrphanedLinks({ ...visit, services: context.services });
    return { erased: results.reduce((sum, { erased }) => sum + erased, 0) };
  }),

  ...[...SYNC_STEPS].map(([route, { tool }]) =>
    answering<Route>(route, (input, options, context, request) => {
      assertNoContext(options);
      requireTools({ connection: connectionOf(context, request) }, tool);
      return answerSync(route, input as JsonObject, { ...context, options });
    }),
  ),
]);

/** Answers a route that `isComposed`. */
export function answerComposed(route: Route, ...call: Parameters<Answer<Route>>): Promise<unknown> {
  const answer = ANSWERS.get(route);
  if (!answer) throw new Error(`${route.path} has no handler.`);
  return answer(...call);
}
