import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  CLIENTS,
  didYouMean,
  flagOf,
  foldedName,
  type HttpServer,
  type Launch,
  PERSONAL,
  quote,
  SETTINGS,
  type SettingName,
  SUGGESTED_MAX_CHARS,
  ToolError,
  variableOf,
} from '@scratchwork/contracts';
import { loadSettings } from '@scratchwork/service-kit';
import { hasSecretUrl, relayVariables, serverVariables, type Variables } from '../client-variables.ts';
import { type CommandLine, usageError } from '../command-line.ts';
import { type Remote, remoteOf, TOKEN_VARIABLE } from '../remote-options.ts';
import { lastingStorageDir } from '../storage.ts';

/** An installed copy runs from a folder that changes with the version, so its launcher names itself. */
const LAUNCHER =
  process.env.SCRATCHWORK_LAUNCHER ?? fileURLToPath(new URL('../../../../bin/scratchwork', import.meta.url));

/** Tells the user of the choice. `--workspace` is given for the scene tools, which are no part of the core. */
function chooseCore(reason: string, hasWorkspace: boolean): string {
  console.error(`${reason} So it gets the core toolset; --toolsets all gives it every tool.`);
  return hasWorkspace ? 'core,workspaces' : 'core';
}

/** Adds what suits a model and this client, where the user has not chosen. */
function addDefaults({ url: { searchParams: query } }: Remote, coreBecause: string | undefined): void {
  if (!query.has('max_chars')) query.set('max_chars', `${SUGGESTED_MAX_CHARS}`);
  if (!query.has('brief')) query.set('brief', 'true');
  if (coreBecause && !query.has('toolsets'))
    query.set('toolsets', chooseCore(coreBecause, query.has('workspace')));
}

/** Clients start in any folder, with a PATH and an environment of their own, so nothing is left to those. */
function localLaunch({ flags }: CommandLine, coreBecause: string | undefined): Launch {
  const { settings, written } = loadSettings({ flags, env: process.env });
  // Of the aliases, PORT is left out: it is often set for some other program.
  const isGiven = (name: SettingName): boolean =>
    name in flags ||
    [variableOf(name), ...(SETTINGS[name].aliases ?? [])].some((one) => one !== 'PORT' && process.env[one]);
  written.storage_dir = lastingStorageDir(settings, flags);
  if (existsSync(settings.embedding_model)) written.embedding_model = resolve(settings.embedding_model);

  // A secret is printed only if it was typed on this command line.
  const carried = (Object.keys(SETTINGS) as SettingName[]).filter(
    (name) =>
      name === 'storage_dir' || (SETTINGS[name].secret || hasSecretUrl(name) ? name in flags : isGiven(name)),
  );
  const args = carried.flatMap((name) => {
    const values = SETTINGS[name].flagOnly ? (written[name] as string[]) : [written[name]];
    return values.flatMap((value) => [flagOf(name), String(value)]);
  });
  if (coreBecause && !isGiven('toolsets') && settings.toolsets.join() === SETTINGS.toolsets.default)
    args.push(flagOf('toolsets'), chooseCore(coreBecause, settings.workspace !== undefined));
  if (settings.brief_replies === undefined) args.push(flagOf('brief_replies'));
  if (settings.max_result_chars === undefined)
    args.push(flagOf('max_result_chars'), `${SUGGESTED_MAX_CHARS}`);
  return { command: process.execPath, args: [LAUNCHER, '--stdio', ...args] };
}

function relayLaunch({ url, token }: Remote): Launch {
  const args = [LAUNCHER, '--stdio', '--url', url.href];
  return { command: process.execPath, args, env: token ? { [TOKEN_VARIABLE]: token } : undefined };
}

/** Clients hand a server only a few of their own variables, so the set-up names those that it needs. */
function withVariables(launch: Launch, { env, secrets }: Variables): Launch {
  if (secrets.length > 0)
    console.error(
      `Secrets are not printed. Put the value in place of <YOUR_...> for: ${secrets.join(', ')}.`,
    );
  const all = { ...env, ...launch.env };
  return { ...launch, env: Object.keys(all).length > 0 ? all : undefined };
}

function httpServer({ url, token }: Remote): HttpServer {
  return { url: url.href, headers: token ? { Authorization: `Bearer ${token}` } : undefined };
}

/** A name can change, and anyone can add the user to another workspace of the same name. An id stays true. */
async function pinDefaultWorkspace(remote: Remote): Promise<void> {
  const named = remote.url.searchParams.get('default_workspace');
  if (named === null || foldedName(named) === PERSONAL) return;
  const { workspaceNamed } = await import('../remote-rest.ts');
  try {
    remote.url.searchParams.set('default_workspace', await workspaceNamed(remote, named));
  } catch (thrown) {
    const { code, message } = ToolError.from(thrown);
    if (code === 'NOT_FOUND' || code === 'VALIDATION_ERROR') throw thrown;
    console.error(`The workspace is given by its name, since its id could not be looked up. ${message}`);
  }
}

/** The two are easily confused, and an agent's notes would then go where no colleague sees them. */
function explainWorkspace({ flags }: CommandLine, remote: Remote | undefined): void {
  const isGiven = (name: SettingName): boolean =>
    remote ? remote.url.searchParams.has(name) : name in flags || Boolean(process.env[variableOf(name)]);
  if (isGiven('workspace') && !isGiven('default_workspace'))
    console.error(
      '--workspace is only for the scene tools. Pads, diagrams and notebooks stay personal, unless you also give ' +
        '--default-workspace.',
    );
}

export async function run(line: CommandLine): Promise<number> {
  const [name] = line.positionals;
  const names = [...CLIENTS.keys()];
  if (name === undefined) throw usageError('Name a client.', `It may be ${names.join(', ')}.`);
  const client = CLIENTS.get(name.toLowerCase());
  if (!client)
    throw usageError(
      `Unknown client ${quote(name)}.`,
      didYouMean(name, names, `Known are ${names.join(', ')}.`),
    );
  const remote = remoteOf(line);
  if (remote) addDefaults(remote, client.coreBecause);
  if (remote) await pinDefaultWorkspace(remote);
  const launch = (): Launch =>
    remote
      ? withVariables(relayLaunch(remote), relayVariables())
      : withVariables(localLaunch(line, client.coreBecause), serverVariables(line.flags));
  const setUp = (remote && client.http?.(httpServer(remote))) ?? client.stdio(launch());
  explainWorkspace(line, remote);
  if (!remote && client.startTimeAdvice) console.error(client.startTimeAdvice);
  console.error(client.instruction);
  console.log(setUp);
  return 0;
}
