import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { add, newWorkspace, restAs, tokensFor } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, PATIENCE } from './browser.ts';
import { canvasOpen, draw, filled, openScene, pathOf, pixels } from './editor-kit.ts';
import {
  answer,
  button,
  choose,
  confirm,
  expectAccessibleEverywhere,
  focused,
  heading,
  link,
  section,
  signIn,
  titlesIn,
} from './pages-kit.ts';

let stack;
let browser;
let ann;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startStack({ flags: tokensFor('ann', 'bob', 'vic', 'new') }),
    launchBrowser(),
  ]);
  ann = restAs(stack, 'ann');
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

const open = (path, user) => openApp(browser, stack, { path, token: `token-${user}` });
const linksIn = (scope) => expect.poll(() => scope.getByRole('link').allTextContents(), PATIENCE);
const scenes = (page) => linksIn(page.getByRole('list', { name: 'Diagrams' }));
const tree = (page) => page.getByRole('navigation', { name: 'Collections' });

test('signing in takes a valid token, goes on to the page asked for, and leaves scripts no secret', async () => {
  const { scene } = await newWorkspace(ann);
  const page = await openApp(browser, stack, { path: pathOf(scene) });
  await signIn(page, 'wrong');
  await page.getByText('This server does not know that token.').waitFor();
  await expectAccessibleEverywhere(page, 'sign-in');
  await signIn(page, 'token-ann');
  await heading(page, 'Plan').waitFor();
  expect(await page.context().cookies()).toMatchObject([
    { httpOnly: true, sameSite: expect.stringMatching(/Strict|Lax/) },
  ]);
  expect(
    await page.evaluate('document.cookie + JSON.stringify([localStorage, sessionStorage])'),
  ).not.toContain('token-ann');

  await link(page, 'Studio').click();
  await scenes(page).toEqual(['Plan']);
});

test('a workspace is made by keyboard, filled with collections and scenes, rearranged and deleted', async () => {
  const page = await open('/workspaces', 'new');
  await heading(page, 'No workspaces yet').waitFor();
  await expectAccessible(page, 'workspaces-empty');
  await button(page, 'New workspace').press('Enter');
  await page.keyboard.type('Platform\n');
  await button(page, 'Space: Platform').waitFor();
  await section(page, 'Diagrams');
  await heading(page, 'No diagrams here yet').waitFor();
  await expectAccessible(page, 'workspace-empty');

  await button(page, 'New collection').click();
  await answer(page, { Name: 'Services' }, 'Create');
  await link(tree(page), 'Services').click();
  await button(page, 'New collection').click();
  await answer(page, { Name: 'Billing' }, 'Create');
  await link(tree(page), 'Billing').click();
  await heading(page, 'Services / Billing').waitFor();
  await button(page, 'New diagram').click();
  await answer(page, { Title: 'Invoices' }, 'Create');
  await canvasOpen(page);
  const id = page.url().split('/').at(-1);
  await restAs(stack, 'new').commit({ id }, [add('a', { label: { text: 'Ledger' }, ...filled('#a5d8ff') })]);
  await link(page, 'Platform').click();
  await scenes(page).toEqual(['Invoices']);
  await page.locator('.scene-card img').waitFor();
  await link(tree(page), 'Services').click();
  await page.locator('.scene-card').getByText('Services / Billing').waitFor();
  await link(tree(page), 'Billing').click();
  await heading(page, 'Services / Billing').waitFor();
  await choose(page, 'Collection actions', 'Rename');
  await answer(page, { Name: 'Money', Description: 'What we charge, and how.' }, 'Rename');
  await page.getByText('What we charge, and how.').waitFor();
  await expectAccessibleEverywhere(page, 'workspace');
  await choose(page, 'Collection actions', 'Move');
  await expect
    .poll(() => page.getByRole('dialog').locator('option').allTextContents(), PATIENCE)
    .toEqual(['No collection', 'Services']);
  await answer(page, { 'Move to': 'No collection' }, 'Move');
  await focused(page).toBe('Collection actions');
  await linksIn(tree(page)).toEqual(['All diagrams', 'Money', 'Services']);

  await choose(page, 'Actions for Invoices', 'Rename');
  await answer(page, { Title: 'Receipts' }, 'Rename');
  await choose(page, 'Actions for Receipts', 'Change collection');
  await answer(page, { 'Move to': 'Services' }, 'Move');
  await heading(page, 'No diagrams here yet').waitFor();
  await link(tree(page), 'Services').click();
  await choose(page, 'Collection actions', 'Delete');
  await confirm(page, 'Delete');
  await linksIn(tree(page)).toEqual(['All diagrams', 'Money']);
  await choose(page, 'Actions for Receipts', 'Duplicate');
  await answer(page, { Title: 'Spare' }, 'Duplicate');
  await pixels(page, '#a5d8ff').toBeGreaterThan(1000);
  await choose(page, 'Actions for Spare', 'Delete');
  await scenes(page).toEqual(['Receipts']);
  await button(page, 'Undo').click();
  await scenes(page).toEqual(['Spare', 'Receipts']);

  await section(page, 'Sharing');
  await button(page, 'Settings').click();
  await page.getByLabel('Allow AI').uncheck();
  await expectAccessible(page, 'workspace-settings');
  await answer(page, { Name: 'Core' }, 'Save');
  await heading(page, 'Core').waitFor();
  expect((await restAs(stack, 'new').get('/workspaces')).workspaces).toMatchObject([
    { name: 'Core', aiEnabled: false },
  ]);
  await choose(page, 'Workspace actions', 'Delete workspace');
  // The dialog has the focus by the end of the click, so no key is lost.
  await page.keyboard.type('Platform\n');
  await page.getByText('That is not the name of this workspace.').waitFor();
  await answer(page, { 'Type its name to confirm': 'Core' }, 'Delete');
  await heading(page, 'No workspaces yet').waitFor();
  await section(page, 'Trash');
  await button(page, 'Restore Core').click();
  await choose(page, 'Space: Personal', 'Core');
  await button(page, 'Space: Core').waitFor();
  await section(page, 'Diagrams');
  await scenes(page).toEqual(['Spare', 'Receipts']);
});

test('an admin manages members and teams, which decide what others see, and the log tells of it', async () => {
  const { at, addCollection, addScene } = await newWorkspace(ann, { vic: 'MEMBER' });
  await addScene('Salaries', { collectionId: (await addCollection('Secret')).id });
  const page = await open(`${at}/members`, 'ann');
  await button(page, 'Add member').click();
  await answer(page, { Person: 'bob', Role: 'Viewer' }, 'Add');
  await button(page, 'Add member').click();
  await page.getByLabel('Person').selectOption('Invite someone who is not listed');
  await page.getByLabel('User name').fill('Bob');
  await button(page, 'Invite').click();
  await page.getByText('This server knows bob already').waitFor();
  await expectAccessible(page, 'members-invite');
  await answer(page, { 'User name': 'cyd', Role: 'Admin' }, 'Invite');
  await titlesIn(page, 'Members').toContain('cyd Invited');
  await page.getByLabel('Role of bob').selectOption('Member');
  await page.getByLabel('Role of ann').selectOption('Viewer');
  await button(page, 'Step down').click();
  await page.getByRole('alert').getByText('A workspace must keep one admin').waitFor();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.getByLabel('Role of ann').inputValue(), PATIENCE).toBe('ADMIN');
  await expectAccessibleEverywhere(page, 'members');
  await choose(page, 'Actions for vic', 'Remove');
  await confirm(page, 'Remove');

  await link(page, 'Teams').click();
  await button(page, 'New team').click();
  await answer(page, { Name: 'Leads' }, 'Create');
  await button(page, 'Add a collection to Leads').click();
  await answer(page, { Collection: 'Secret' }, 'Add');
  // By its name, though she is not yet in the team and so cannot open it.
  await button(page, 'Remove Secret from Leads').waitFor();
  await button(page, 'Add a member to Leads').click();
  await answer(page, { Member: 'ann' }, 'Add');
  await expectAccessibleEverywhere(page, 'teams');
  const colleague = await open(at, 'bob');
  await scenes(colleague).toEqual(['Plan']);
  await linksIn(tree(colleague)).toEqual(['All diagrams']);

  await button(page, 'Delete Leads').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await expectAccessible(page, 'teams-refused');
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  for (const name of ['Secret', 'ann']) {
    await button(page, `Remove ${name} from Leads`).click();
    await confirm(page, 'Remove');
  }
  await button(page, 'Delete Leads').click();
  await confirm(page, 'Delete');
  await heading(page, 'No teams yet').waitFor();
  await colleague.reload();
  await scenes(colleague).toEqual(['Salaries', 'Plan']);
  await section(colleague, 'Sharing');
  await choose(colleague, 'Workspace actions', 'Leave workspace');
  await confirm(colleague, 'Leave');
  await heading(colleague, 'No workspaces yet').waitFor();

  await link(page, 'Activity').click();
  const log = () =>
    expect.poll(() => page.getByRole('list', { name: 'Activity' }).locator('p').allTextContents(), PATIENCE);
  await log().toEqual(
    expect.arrayContaining([
      'ann changed the role of bob',
      'ann removed vic',
      'ann added ann to the team “Leads”',
    ]),
  );
  await expectAccessibleEverywhere(page, 'activity');
  await page.getByLabel('What').selectOption('Member removed');
  await log().toEqual(['bob left the workspace', 'ann removed vic']);
  await page.getByLabel('Who').selectOption('ann');
  await log().toEqual(['ann removed vic']);
});

test('a change made while its list is first loading is shown', async () => {
  const { at } = await newWorkspace(ann);
  const page = await open(`${at}/members`, 'ann');
  const [read, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const holdAnswer = async (route) => {
    const response = await route.fetch();
    read.resolve();
    await release.promise;
    await route.fulfill({ response });
  };
  await page.route(`**/api${at}/teams`, holdAnswer, { times: 1 });
  await link(page, 'Teams').click();
  await read.promise;
  await button(page, 'New team').click();
  await answer(page, { Name: 'Early' }, 'Create');
  release.resolve();
  await heading(page, 'Early').waitFor();
});

test('the set-up made with a context token works in an MCP client, with the rights chosen', async () => {
  const { at, scene } = await newWorkspace(ann);
  const page = await open(`${at}/tokens`, 'ann');
  const tokenAfter = async (access) => {
    await page.getByLabel('Access').selectOption(access);
    const [response] = await Promise.all([
      page.waitForResponse((each) => each.status() === 201),
      button(page, 'Create token').click(),
    ]);
    const { token } = await response.json();
    await page.getByText(token).waitFor();
    await button(page, 'Copy the set-up').click();
    const copied = async () =>
      /Bearer ([\w.-]+)/.exec(await page.evaluate('navigator.clipboard.readText()'))?.[1];
    await expect.poll(copied, PATIENCE).toBe(token);
    return token;
  };
  const patch = { sceneId: scene.id, patch: { ops: [add('a')] } };
  const writer = await stack.connect({ token: await tokenAfter('Read and edit') });
  expect(await writer.call('apply_scene_patch', patch)).toMatchObject({ sceneVersion: 1 });
  await expectAccessibleEverywhere(page, 'tokens');
  const reader = await stack.connect({ token: await tokenAfter('Read only') });
  expect((await reader.call('get_scene', { sceneId: scene.id })).scene.version).toBe(1);
  await expect(reader.call('apply_scene_patch', patch)).rejects.toThrow('SCENE_MUTATION_DENIED');

  await button(page.getByRole('listitem').filter({ hasText: 'reads and edits' }), 'Revoke').click();
  await titlesIn(page, 'Tokens in force').toEqual(['ann reads all scenes']);
  await ann.post('/share', { sceneId: scene.id });
  await link(page, 'Links').click();
  await titlesIn(page, 'Links').toEqual(['Plan']);
  await link(page, 'Members').click();
  await choose(page, 'Actions for ann', 'Revoke all');
  await confirm(page, 'Revoke all');
  await page.getByText('Revoked 1 token and 1 link').waitFor();
  expect((await ann.get(`${at}/context-token`)).tokens).toEqual([]);
  await link(page, 'Links').click();
  await heading(page, 'No links are in force').waitFor();
});

test('a viewer is shown no control that would be refused', async () => {
  const { at, addCollection, addTeam } = await newWorkspace(ann, { vic: 'VIEWER' });
  const collection = await addCollection('Drafts');
  await addTeam('Readers', ['vic'], [collection]);
  const page = await open('/workspaces', 'vic');
  await link(page, 'Studio').waitFor();
  await expectAccessibleEverywhere(page, 'workspaces');
  const controlsAt = async (path, text) => {
    await page.goto(at + path);
    await page.getByRole('main').getByText(text, { exact: true }).first().waitFor();
    return page
      .locator('main :is(button, select)')
      .evaluateAll((all) => all.map((control) => control.ariaLabel ?? control.textContent));
  };
  expect(await controlsAt('', 'Plan')).toEqual(['Actions for Plan']);
  expect(await controlsAt(`?collection=${collection.id}`, 'No diagrams here yet')).toEqual([]);
  expect(await controlsAt('/members', 'ann')).toEqual(['Workspace actions']);
  expect(await controlsAt('/teams', 'Drafts')).toEqual(['Workspace actions']);
  expect(await controlsAt('/tokens', 'Access')).toContain('Read only');
});

test('with no model the panel says how to set one, and drawing works; with AI off it says that', async () => {
  const { scene, at } = await newWorkspace(ann);
  const page = await openScene(browser, stack, scene, 'ann');
  await button(page, 'Chat').click();
  await heading(page, 'No model is set').waitFor();
  expect(await page.getByRole('region', { name: 'Chat' }).textContent()).toMatch(
    /SCRATCHWORK_AI_API_KEY.*--ai-model.*--ai-base-url/s,
  );
  await expectAccessibleEverywhere(page, 'editor-no-model');
  await draw(page, 'rectangle', [500, 300]);
  await expect
    .poll(() => ann.get(`/scenes/${scene.id}`), PATIENCE)
    .toMatchObject({ elements: [{ type: 'rectangle' }] });
  await ann.patch(at, { aiEnabled: false });
  await page.reload();
  await canvasOpen(page);
  await button(page, 'Chat').click();
  await heading(page, 'AI is off in this workspace').waitFor();
});
