import { previewOf } from '../pads/content.ts';
import type { Content } from '../pads/model.ts';
import type { SpaceStore } from './pad-store.ts';

/** Fetches these contents together, and returns the way to each one's text. */
export async function textsOf(
  store: Pick<SpaceStore, 'bodies'>,
  contents: readonly Content[],
): Promise<(content: Content) => string> {
  const names = contents.flatMap((content) => ('body' in content ? content.body : []));
  const bodies = names.length > 0 ? await store.bodies(names) : undefined;
  return (content) => {
    const text = 'text' in content ? content.text : bodies?.get(content.body);
    if (text === undefined) throw new Error('A body is missing.');
    return text;
  };
}

/** Turns texts into cells' contents and back. Use it within `SpaceStore.run`. */
export class Texts {
  readonly #store: Pick<SpaceStore, 'putBodies' | 'bodies'>;
  readonly #inlineCharacters: number;

  constructor(store: Pick<SpaceStore, 'putBodies' | 'bodies'>, inlineCharacters: number) {
    this.#store = store;
    this.#inlineCharacters = inlineCharacters;
  }

  async putAll(texts: readonly string[]): Promise<Content[]> {
    const isLong = (text: string): boolean => text.length > this.#inlineCharacters;
    const long = texts.filter(isLong);
    // A short text must not wait in line behind other calls' bodies.
    const names = long.length > 0 ? await this.#store.putBodies(long) : [];
    return texts.map((text) => {
      const body = isLong(text) ? names.shift() : undefined;
      if (body === undefined) return { text };
      return { body, bytes: Buffer.byteLength(text), preview: previewOf({ text }) };
    });
  }

  async put(text: string): Promise<Content> {
    const [content = { text }] = await this.putAll([text]);
    return content;
  }

  getAll(contents: readonly Content[]): Promise<(content: Content) => string> {
    return textsOf(this.#store, contents);
  }

  async get(content: Content): Promise<string> {
    return (await this.getAll([content]))(content);
  }
}
