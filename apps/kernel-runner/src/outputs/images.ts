import type { Image } from '@scratchwork/contracts';
import { fitImage } from '@scratchwork/images';
import type { OutputStore } from './store.ts';

/** Clients refuse a larger result. */
const MAX_REPLY_BYTES = 1_000_000;
/** For the links, the notes about images and the JSON-RPC envelope. */
const FRAME_BYTES = 20_000;
/**
 * Always set aside at least this much for text, so that most replies scale their images alike and can reuse the cached
 * results.
 */
const USUAL_TEXT_BYTES = 100_000;
const LEAST_IMAGE_BYTES = 10_000;
const MAX_INLINE = 4;
const MAX_LINKED = 40;
const SCALING_MS = 20_000;
const REMEMBERED = 4;

/** Chooses which of a reply's images go inline, and scales them so that the reply stays within what clients take. */
export class InlineImages {
  readonly #outputs: OutputStore;
  readonly #space: string;
  /** Caches scaled images, since a job that is polled shows the same ones again and again. */
  readonly #scaled = new Map<string, Image>();

  /** `space` is any key that tells this space from others. */
  constructor(outputs: OutputStore, space: string) {
    this.#outputs = outputs;
    this.#space = space;
  }

  /** The images among these outputs: the first few with their data, and the rest to be linked. */
  async of(outputs: readonly { output_id?: string }[], beside: object): Promise<Image[]> {
    const ids = new Set(outputs.flatMap(({ output_id: id }) => (id && this.#outputs.has(id) ? [id] : [])));
    if (ids.size === 0) return [];
    const kept = [...ids].slice(0, MAX_LINKED).map((id) => ({ id, ...this.#outputs.find(id) }));
    const images = new Map<string, Image>(
      kept.map(({ id, mimeType }) => [id, { output_id: id, mime_type: mimeType }]),
    );
    // The reply's JSON travels as a string inside JSON, and an image as base64.
    const textBytes = Math.max(USUAL_TEXT_BYTES, Buffer.byteLength(JSON.stringify(JSON.stringify(beside))));
    let room = ((MAX_REPLY_BYTES - FRAME_BYTES - textBytes) * 3) / 4;
    // Handle the smallest first, so that larger images can use what the small ones leave of their share.
    const inline = kept.slice(0, MAX_INLINE).sort((a, b) => a.size - b.size);
    const signal = AbortSignal.timeout(SCALING_MS);
    for (const [place, { id }] of inline.entries()) {
      const share = Math.floor(room / (inline.length - place));
      if (share < LEAST_IMAGE_BYTES) break;
      const image = await this.#fit(id, share, signal);
      images.set(id, image);
      room -= Buffer.byteLength(image.data ?? '', 'base64');
    }
    return [...images.values()];
  }

  async #fit(output_id: string, maxBytes: number, signal: AbortSignal): Promise<Image> {
    const key = `${output_id} ${maxBytes}`;
    const remembered = this.#scaled.get(key);
    if (remembered) return remembered;
    const { mimeType, size, read } = this.#outputs.find(output_id);
    const found = await fitImage(await read(0, size), { maxBytes, tenant: this.#space, signal });
    if (!found)
      return { output_id, mime_type: mimeType, note: 'Not shown: it is broken, or too large to scale.' };
    const { original, fitted } = found;
    const image = { output_id, mime_type: fitted.mimeType, data: fitted.bytes.toString('base64') };
    if (fitted === original) return image;
    const note = `This copy has ${fitted.width}x${fitted.height} px and ${fitted.bytes.length} bytes, to fit the reply. The original has ${original.width}x${original.height} px and ${size} bytes.`;
    this.#scaled.set(key, { ...image, note });
    if (this.#scaled.size > REMEMBERED) this.#scaled.delete(this.#scaled.keys().next().value ?? '');
    return { ...image, note };
  }
}
