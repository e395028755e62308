import { type CodeResult, type OutputView, outputText } from '@scratchwork/contracts';
import { type Fields, fieldsOf, type Output, plainText, textOf } from '@scratchwork/ipynb';
import type { OutputStore } from './store.ts';
import { clip, omission, withoutEmbeddedData, withoutInstallPaths } from './text.ts';

/** The characters of output in one reply. */
export const REPLY_CHARACTERS = 16_000;

const TRACEBACK_CHARACTERS = 4000;
const MESSAGE_CHARACTERS = 1000;
/** The JSON around an output's text. */
const FRAME_CHARACTERS = 100;
/** How each kind of image begins in base64. A model's API refuses a whole request over one mislabelled image. */
const IMAGE_STARTS = { 'image/png': 'iVBORw0KGg', 'image/jpeg': '/9j/' };
const TEXT_TYPES = ['text/markdown', 'text/plain', 'text/latex', 'application/json', 'text/html'];
/** IPython's stand-in for an object that only has a rich form. */
const PLACEHOLDER = /^<IPython\.[\w.]+ object>$/;

type Draft = OutputView & { image?: string };
export type Shown = Pick<CodeResult, 'outputs' | 'truncated' | 'output_id'>;
export type ShownError = Pick<CodeResult, 'error_name' | 'error_value' | 'traceback'>;

function tracebackOf({ traceback }: Fields): string {
  return Array.isArray(traceback) ? withoutInstallPaths(plainText(traceback.join('\n'))) : '';
}

function draftDisplay(output_type: string, data: Fields): Draft {
  const textIn = (mime: string): string =>
    mime === 'application/json' ? JSON.stringify(data[mime]) : textOf(data[mime]);
  const textType = TEXT_TYPES.find((mime) => mime in data && !PLACEHOLDER.test(textIn(mime)));
  const text = textType && withoutEmbeddedData(plainText(textIn(textType)));
  for (const image of Object.keys(IMAGE_STARTS).map((mime) => textOf(data[mime]).trimStart())) {
    const mime_type = Object.entries(IMAGE_STARTS).find(([, start]) => image.startsWith(start))?.[0];
    if (mime_type) return { output_type, mime_type, text, image };
  }
  const mime_type =
    textType ??
    Object.keys(data)
      .find((mime) => mime !== 'text/plain')
      ?.slice(0, 80);
  return { output_type, mime_type: mime_type === 'text/plain' ? undefined : mime_type, text };
}

function draft(outputs: readonly Output[], withTracebacks: boolean): Draft[] {
  const drafts: Draft[] = [];
  for (const output of outputs) {
    const output_type = output.output_type.slice(0, 40);
    const last = drafts.at(-1);
    if (output_type === 'stream') {
      const name = textOf(output.name).slice(0, 40);
      if (last?.name === name) last.text += textOf(output.text);
      else drafts.push({ output_type, name, text: textOf(output.text) });
    } else if (output_type === 'error') {
      const traceback = tracebackOf(output);
      const headline = plainText(`${textOf(output.ename)}: ${textOf(output.evalue)}`);
      // A short traceback is shown whole beside the outputs, where the caller asks for no more.
      drafts.push({
        output_type,
        text: (withTracebacks || traceback.length > TRACEBACK_CHARACTERS ? traceback : '') || headline,
      });
    } else drafts.push(draftDisplay(output_type, fieldsOf(output.data)));
  }
  // Clean the text only after joining, since an escape sequence or a rewritten line may span messages.
  return drafts.map((one) => {
    if (one.name === undefined) return one;
    const text = plainText(one.text ?? '');
    return { ...one, text: one.name === 'stderr' ? withoutInstallPaths(text) : text };
  });
}

function costOf({ text = '' }: Draft): number {
  return text.length + FRAME_CHARACTERS;
}

/**
 * Fits outputs into the budget. It keeps whole outputs from the start and the end, and only the images from the middle.
 * The two outputs at the edges of the cut share the room that is left.
 */
function fit(drafts: readonly Draft[], budget: number): Draft[] {
  let room = budget - 3 * FRAME_CHARACTERS;
  const takeWithin = (from: readonly Draft[], share: number): Draft[] => {
    const floor = room - share;
    const end = from.findIndex((one) => {
      if (room - costOf(one) < floor) return true;
      room -= costOf(one);
      return false;
    });
    return from.slice(0, Math.max(0, end));
  };
  const head = takeWithin(drafts, room / 3);
  const tail = takeWithin(drafts.slice(head.length).reverse(), room / 2).reverse();
  const middle = drafts.slice(head.length, drafts.length - tail.length);
  const edges = middle.length > 1 ? [middle[0], middle.at(-1)] : middle;
  // Keep the images from the middle. The full text is stored elsewhere, but an image left out here could never be
  // requested.
  const inner = middle.slice(1, -1);
  const images = inner
    .flatMap((one) => (one.image ? [{ ...one, text: undefined }] : []))
    .slice(0, Math.max(0, room / 2 / FRAME_CHARACTERS));
  room -= images.length * FRAME_CHARACTERS;
  const cut = (edges as Draft[]).map(
    (one): Draft => ({ ...one, text: one.text && clip(one.text, room / edges.length) }),
  );
  const omitted = inner.length - images.length;
  const notice = omitted > 0 ? [{ output_type: 'omitted', text: omission(omitted, 'outputs').trim() }] : [];
  return [...head, ...cut.toSpliced(1, 0, ...images, ...notice), ...tail];
}

interface ShowOptions {
  budget: number;
  /** Where images and the uncut text go. Without it they are only left out. */
  store?: OutputStore;
  withTracebacks?: boolean;
}

/** Outputs as a model should read them, within a budget of characters. */
export async function showOutputs(
  outputs: readonly Output[],
  { budget, store, withTracebacks = false }: ShowOptions,
): Promise<Shown> {
  const drafts = draft(outputs, withTracebacks);
  const truncated = drafts.reduce((sum, one) => sum + costOf(one), 0) > budget;
  const views: OutputView[] = [];
  for (const { image, ...view } of truncated ? fit(drafts, budget) : drafts) {
    views.push(
      image && store
        ? { ...view, output_id: await store.keep(Buffer.from(image, 'base64'), view.mime_type ?? '') }
        : view,
    );
  }
  if (!truncated) return { outputs: views };
  return {
    outputs: views,
    truncated,
    output_id: await store?.keep(Buffer.from(outputText(drafts)), 'text/plain'),
  };
}

/** For outputs that a reply has no room for at all. */
export async function setAside(outputs: readonly Output[], store: OutputStore): Promise<Shown> {
  const text = Buffer.from(outputText(draft(outputs, false)));
  return { outputs: [], truncated: true, output_id: await store.keep(text, 'text/plain') };
}

export function showError(error: Fields): ShownError {
  const traceback = clip(tracebackOf(error), TRACEBACK_CHARACTERS);
  return {
    error_name: clip(textOf(error.ename), 200),
    error_value: clip(plainText(textOf(error.evalue)), MESSAGE_CHARACTERS),
    traceback: traceback ? traceback.split('\n') : [],
  };
}

/** The characters that are left for outputs in a reply that shows this error. */
export function budgetBeside({ error_name = '', error_value = '', traceback = [] }: ShownError): number {
  return REPLY_CHARACTERS - error_name.length - error_value.length - traceback.join('\n').length;
}
