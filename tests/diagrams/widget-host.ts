import { fileURLToPath } from 'node:url';
import { WIDGET_URI } from '@scratchwork/contracts';
import { build } from 'esbuild';
import { expect, onTestFinished } from 'vitest';
import { launchBrowser, PATIENCE, pixelOf } from '../web/browser.ts';

const HOST_URL = 'https://host.test/';
/** The widget's page is megabytes, so each client reads it once. */
const resources = new WeakMap();

/** The policy that the MCP Apps specification gives a widget, for the domains that it names. */
function policyFor({ resourceDomains, connectDomains }) {
  const [fonts, connect] = [resourceDomains, connectDomains].map((domains) => domains.join(' ') || "'none'");
  return `default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src ${fonts}; connect-src ${connect}`;
}

export async function launchHost() {
  const entryPoints = [fileURLToPath(new URL('host-page.ts', import.meta.url))];
  const [browser, { outputFiles }] = await Promise.all([
    launchBrowser(),
    build({ entryPoints, bundle: true, minify: true, write: false }),
  ]);
  return { browser, script: outputFiles[0].text };
}

/** One widget in a sandboxed frame, whose tool calls reach the real server. */
class Widget {
  calls = [];
  logs = [];
  contexts = [];
  links = [];
  /** Return a result here to answer a tool call in the server's place. */
  intercept = () => undefined;

  constructor(page, client) {
    this.page = page;
    this.client = client;
  }

  get frame() {
    return this.page.frames()[1];
  }

  send(method, params) {
    return this.page.evaluate(([name, value]) => window.host.bridge[name](value), [method, params]);
  }

  stream(elements) {
    return this.send('sendToolInputPartial', { arguments: { elements } });
  }

  /** The final input, the real call and its result. Resolves to the checkpoint id once the widget has read it. */
  async call(args, name = 'create_view') {
    const input = Array.isArray(args) ? { elements: JSON.stringify(args) } : args;
    return this.replay(input, await this.client.callRaw(name, input));
  }

  async replay(input, result) {
    this.last = [input, result];
    await this.send('sendToolInput', { arguments: input });
    await this.send('sendToolResult', result);
    const id = result.structuredContent?.checkpointId;
    if (id) await expect.poll(() => this.logs, PATIENCE).toContain(`checkpoint ${id}: read`);
    return id;
  }

  drawnIds() {
    return this.frame.$$eval('.picture > g[id]', (groups) =>
      groups.map(({ id }) => id.replace('element-', '')),
    );
  }

  expectDrawn(ids) {
    return expect.poll(() => this.drawnIds(), PATIENCE).toEqual(ids);
  }

  async viewBox() {
    return (await this.frame.getAttribute('.picture', 'viewBox')).split(' ').map(Number);
  }

  button(name) {
    return this.frame.getByRole('button', { name });
  }

  async edit() {
    await this.button('Edit in fullscreen').click();
    await this.editorReady();
  }

  /** The frame has a process of its own. Its new size reaches it late, and the browser's aim of the mouse later. */
  async editorReady() {
    await this.frame.waitForSelector('.editor[data-revealed="true"]');
    const { width, height } = this.page.viewportSize();
    await this.frame.waitForSelector(`canvas.static[width="${width}"][height="${height}"]`);
    const hearsMouse = async () => {
      await this.page.mouse.move(width - 2, height - 2);
      return this.frame.locator('.editor:hover').count();
    };
    await expect.poll(hearsMouse, PATIENCE).toBe(1);
  }

  async drag([fromX, fromY], [toX, toY]) {
    await this.page.mouse.move(fromX, fromY);
    await this.page.mouse.down();
    await this.page.mouse.move(toX, toY, { steps: 4 });
    await this.page.mouse.up();
  }

  /** The middle of the editor's pixels of one colour, which is how a test finds a shape on its canvas. */
  spotOf(colour) {
    const find = (wanted) => {
      const canvas = document.querySelector('canvas.static');
      const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let [x, y, count] = [0, 0, 0];
      const all = new Uint32Array(data.buffer);
      for (let at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + 1)) {
        x += at % width;
        y += Math.floor(at / width);
        count++;
      }
      return count > 500 && [Math.round(x / count), Math.round(y / count)];
    };
    return this.frame
      .waitForFunction(find, pixelOf(colour), { polling: PATIENCE.interval })
      .then((spot) => spot.jsonValue());
  }

  async dragShape(colour, dx, dy) {
    const [x, y] = await this.spotOf(colour);
    await this.drag([x, y], [x + dx, y + dy]);
  }

  named(name) {
    return this.calls.filter((call) => call.name === name);
  }
}

/** A tab with no network. It fails the test if the widget tries to reach any, or throws. */
export async function openTab(
  { browser, script },
  client,
  { sandbox = 'allow-scripts', hasPolicy = true, serve, ...options } = {},
) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 760 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  const faults = [];
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on(
    'console',
    (message) => hasPolicy && /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  await context.route('**', async (route) => {
    const url = route.request().url();
    if (url === HOST_URL)
      return route.fulfill({ contentType: 'text/html', body: '<!doctype html><body style="margin:0">' });
    const response = await serve?.(url, route);
    if (response) return route.fulfill({ response });
    faults.push(`request for ${url}`);
    return route.abort();
  });
  let widget;
  await page.exposeFunction('record', (list, entry) => void widget[list].push(entry));
  await page.exposeFunction('callServer', async (call) => {
    widget.calls.push(call);
    return (await widget.intercept(call)) ?? client.callRaw(call.name, call.arguments);
  });
  if (!resources.has(client)) resources.set(client, await client.sdk.readResource({ uri: WIDGET_URI }));
  const [{ text: html, _meta }] = resources.get(client).contents;

  /** Loads the widget afresh, as reopening a conversation does. */
  return async () => {
    widget = new Widget(page, client);
    await page.goto(HOST_URL);
    await page.addScriptTag({ content: script });
    await page.evaluate((setUp) => window.startHost(setUp), {
      html,
      csp: hasPolicy ? policyFor(_meta.ui.csp) : '',
      sandbox,
    });
    return widget;
  };
}
