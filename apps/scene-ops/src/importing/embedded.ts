import { inflateSync } from 'node:zlib';
import { badArgument, isJsonObject, MAX_INPUT_BYTES, ToolError } from '@scratchwork/contracts';
import extractChunks from 'png-chunks-extract';

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** A PNG that is sent as text: in base64, bare or as a data URL. */
const PNG_AS_TEXT = /^(?:data:image\/png;base64,)?(iVBORw0KGg[\w\s+/=]*)$/;
const SCENE_KEYWORD = 'application/vnd.excalidraw+json\0';

function noSceneIn(kind: string): ToolError {
  return badArgument(['json'], `this ${kind} holds no Excalidraw scene.`, {
    hint: 'In Excalidraw, export it again with "Embed scene" on, or save it as an .excalidraw file.',
  });
}

export function tooLargeUnpacked(): ToolError {
  return badArgument(['json'], `unpacked, the scene is larger than ${MAX_INPUT_BYTES} bytes.`, {
    code: 'CAPACITY_LIMIT_REACHED',
    hint: 'Remove large images, or import a part of the drawing.',
  });
}

/** Gives what a decoder throws the form of a caller's mistake. */
function unpacking(kind: string, unpack: () => string): string {
  try {
    return unpack();
  } catch (error) {
    if (error instanceof ToolError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLargeUnpacked();
    throw badArgument(['json'], `this ${kind} is damaged, so its scene cannot be read.`, {
      hint: 'Send the whole file, unchanged.',
    });
  }
}

/** Excalidraw embeds a scene as a string of bytes, usually deflated. Its earliest exports hold the scene itself. */
function opened(envelope: string): string {
  const wrapped: unknown = JSON.parse(envelope);
  if (!isJsonObject(wrapped) || typeof wrapped.encoded !== 'string') return envelope;
  const bytes = Buffer.from(wrapped.encoded, 'latin1');
  return (wrapped.compressed ? inflateSync(bytes, { maxOutputLength: MAX_INPUT_BYTES }) : bytes).toString();
}

export function sceneInPng(bytes: Uint8Array): string {
  return unpacking('PNG', () => {
    const texts = extractChunks(bytes).filter(({ name }) => name === 'tEXt');
    const found = texts
      .map(({ data }) => Buffer.from(data).toString('latin1'))
      .find((text) => text.startsWith(SCENE_KEYWORD));
    if (!found) throw noSceneIn('PNG');
    return opened(found.slice(SCENE_KEYWORD.length));
  });
}

export function sceneInSvg(svg: string): string {
  const payload = /<!-- payload-start -->([^<]*)<!-- payload-end -->/.exec(svg)?.[1];
  if (!payload) throw noSceneIn('SVG');
  // The first version of the payload is UTF-8, and the later one a string of bytes.
  const encoding = /<!-- payload-version:(?!1 )/.test(svg) ? 'latin1' : 'utf8';
  return unpacking('SVG', () => opened(Buffer.from(payload, 'base64').toString(encoding)));
}

/** The bytes of the input, if it is a PNG. */
export function asPng(input: string | Uint8Array): Uint8Array | undefined {
  if (typeof input !== 'string') return PNG_SIGNATURE.equals(input.subarray(0, 8)) ? input : undefined;
  const base64 = PNG_AS_TEXT.exec(input.trim())?.[1];
  return base64 === undefined ? undefined : Buffer.from(base64, 'base64');
}
