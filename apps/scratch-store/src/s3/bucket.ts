import type { S3 } from '@aws-sdk/client-s3';
import pMap from 'p-map';
import { CHECKSUM_DIGITS, checksumOf } from '../storage/checksum.ts';
import { request, type StorageFailure } from './request.ts';

/** How many requests one piece of work has under way. */
export const AT_ONCE = { concurrency: 8 };

export interface Listed {
  name: string;
  isEmpty: boolean;
}

function framed(content: Uint8Array): Uint8Array {
  return content.length === 0 ? content : Buffer.concat([Buffer.from(checksumOf(content)), content]);
}

function unlessStatus(status: number): (failure: StorageFailure) => undefined {
  return (failure) => {
    if (failure.status !== status || failure.reason === 'NoSuchBucket') throw failure;
  };
}

/** The objects under one prefix. Each is empty, or starts with the checksum of the rest. */
export class Bucket {
  readonly #client: S3;
  readonly #name: string;
  readonly #prefix: string;

  constructor(client: S3, name: string, prefix: string) {
    this.#client = client;
    this.#name = name;
    this.#prefix = prefix;
  }

  within(folder: string): Bucket {
    return new Bucket(this.#client, this.#name, `${this.#prefix}${folder}/`);
  }

  async get(name: string): Promise<Buffer | undefined> {
    const stored = await this.#read(name);
    if (!stored?.length) return stored;
    const content = stored.subarray(CHECKSUM_DIGITS);
    if (stored.toString('latin1', 0, CHECKSUM_DIGITS) === checksumOf(content)) return content;
    throw new Error(`The object ${this.#prefix}${name} is damaged.`);
  }

  async has(name: string): Promise<boolean> {
    // Not HEAD, whose answer does not tell a missing object from a missing bucket.
    return (await this.#read(name)) !== undefined;
  }

  async put(name: string, content: Uint8Array): Promise<void> {
    await this.#write(name, framed(content));
  }

  /** Resolves to false if the name is taken. Only content that nobody else writes is sure to be recognised. */
  async create(name: string, content: Uint8Array): Promise<boolean> {
    const body = framed(content);
    if (await this.#write(name, body, '*').catch(unlessStatus(412))) return true;
    // An attempt whose answer was lost may be what took it.
    return body.length > 0 && ((await this.#read(name))?.equals(body) ?? false);
  }

  async delete(names: readonly string[]): Promise<void> {
    const deleteOne = (name: string): Promise<unknown> =>
      request(({ abortSignal }) => this.#client.deleteObject(this.#address(name), { abortSignal }));
    await pMap(names, deleteOne, AT_ONCE);
  }

  /** The objects and folders directly under the prefix, objects in the order of their names. */
  async list(): Promise<Listed[]> {
    const found: Listed[] = [];
    const query = { Bucket: this.#name, Prefix: this.#prefix, Delimiter: '/' };
    let ContinuationToken: string | undefined;
    do {
      const page = await request(({ abortSignal }) =>
        this.#client.listObjectsV2({ ...query, ContinuationToken }, { abortSignal }),
      );
      for (const { Key = '', Size } of page.Contents ?? [])
        found.push({ name: Key.slice(this.#prefix.length), isEmpty: Size === 0 });
      for (const { Prefix = '' } of page.CommonPrefixes ?? [])
        found.push({ name: Prefix.slice(this.#prefix.length, -1), isEmpty: false });
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
    // Some servers list a folder itself.
    return found.filter(({ name }) => name !== '');
  }

  close(): void {
    this.#client.destroy();
  }

  #address(name: string): { Bucket: string; Key: string } {
    return { Bucket: this.#name, Key: this.#prefix + name };
  }

  #read(name: string): Promise<Buffer | undefined> {
    return request(async ({ abortSignal, expect }) => {
      const { Body, ContentLength = 0 } = await this.#client.getObject(this.#address(name), { abortSignal });
      expect(ContentLength);
      const bytes = (await Body?.transformToByteArray()) ?? new Uint8Array();
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    }).catch(unlessStatus(404));
  }

  #write(name: string, Body: Uint8Array, IfNoneMatch?: '*'): Promise<object> {
    return request(({ abortSignal, expect }) => {
      expect(Body.length);
      return this.#client.putObject({ ...this.#address(name), Body, IfNoneMatch }, { abortSignal });
    });
  }
}
