import { hash } from 'node:crypto';
import { type OutputOf, SYNC, ToolError } from '@scratchwork/contracts';
import { type FileEntry, OWN_FOLDER, type Scan } from './folder.ts';
import { imageFinder } from './image-links.ts';
import { FreePaths, foldedPath, isSafePath, sharedForm } from './places.ts';
import { trustedStamp } from './plan.ts';
import type { Run } from './run.ts';
import { batchesOf, isRefusal, sendWrites } from './space.ts';
import type { ImageRecord } from './state.ts';

type Listing = OutputOf<typeof SYNC.listImages.operation>;

interface Image {
  /** In the space. */
  path: string;
  file?: FileEntry;
  inSpace?: Listing['images'][number];
  record?: ImageRecord;
}

/** An image's content in the space. It has `bytes` if that may have changed since the last sync. */
interface Fetched {
  digest: string;
  revision?: string;
  bytes?: Buffer;
}

/** An upload, or without `bytes` a deletion. */
interface Write extends Image {
  bytes?: Buffer;
  revision?: string;
}

const digestOf = (bytes: Buffer): string => hash('sha256', bytes);

/**
 * The folder's images, by their paths in the space. A disk may give a name back in another case or Unicode form, and
 * that must not pass for a deletion. A name in another case is the same image only if one of the two was synced.
 */
function filesBySpacePath(
  { images }: Scan,
  inSpace: ReadonlyMap<string, unknown>,
  records: ReadonlyMap<string, unknown>,
): Map<string, FileEntry> {
  const names = new Set(images.keys().map(sharedForm));
  const known = Map.groupBy([...inSpace.keys(), ...records.keys()], foldedPath);
  const pathOf = (name: string): string => {
    const alike = (known.get(foldedPath(name)) ?? []).filter(
      (path) =>
        sharedForm(path) === name ||
        (!names.has(sharedForm(path)) && (records.has(path) || records.has(name))),
    );
    return alike.find((path) => inSpace.has(path) && sharedForm(path) === name) ?? alike[0] ?? name;
  };
  return new Map(images.values().map((file) => [pathOf(sharedForm(file.path)), file]));
}

/** The images that notes refer to, and those that were synced before. */
function imagesOf({ scan, state }: Run, listing: Listing): Image[] {
  const inSpace = new Map(
    listing.images.filter(({ path }) => isSafePath(path)).map((image) => [image.path, image]),
  );
  // A space that has lost all its images has more likely lost its files than had each deleted.
  const records = inSpace.size === 0 && state.images().size > 1 ? new Map() : state.images();
  const files = filesBySpacePath(scan, inSpace, records);
  const [findHere, findThere] = [imageFinder(files.keys()), imageFinder(inSpace.keys())];
  const wanted = state
    .notes()
    .filter(({ isDeleted }) => !isDeleted)
    .flatMap((note) =>
      note.images.flatMap((target) => findHere(note.path, target) ?? findThere(note.path, target) ?? []),
    );
  return [...new Set([...wanted, ...records.keys()])]
    .filter((path) => files.has(path) || !scan.isLeftOut(path))
    .map((path) => ({ path, file: files.get(path), inSpace: inSpace.get(path), record: records.get(path) }));
}

function isInStep({ file, inSpace, record }: Image): boolean {
  return !!file && !!inSpace && file.stamp === record?.stamp && inSpace.stamp === record.spaceStamp;
}

async function fetchChanged(images: readonly Image[], run: Run): Promise<Map<Image, Fetched | undefined>> {
  const changed = images.filter(({ inSpace, record }) => inSpace && inSpace.stamp !== record?.spaceStamp);
  const fetched = new Map<Image, Fetched | undefined>(
    images.map((image) => [image, image.inSpace && image.record]),
  );
  if (changed.length === 0) return fetched;
  const { results } = await run.space.ask(SYNC.readImages, { paths: changed.map(({ path }) => path) });
  for (const [index, result] of results.entries()) {
    const image = changed[index] as Image;
    if ('error' in result) {
      fetched.delete(image);
      run.fail(image.path, result.error);
    } else {
      const bytes = Buffer.from(result.base64, 'base64');
      fetched.set(image, { digest: digestOf(bytes), revision: result.revision, bytes });
    }
  }
  return fetched;
}

/** Does what the folder needs for one image, and gives what the space needs. */
async function pull(image: Image, theirs: Fetched | undefined, run: Run): Promise<Write | undefined> {
  const { folder, state, report, isDryRun } = run;
  const { path, file, inSpace, record } = image;
  const bytes = file && folder.readBytes(file);
  const digest = bytes && digestOf(bytes);
  const agreed = theirs && { digest: theirs.digest, revision: theirs.revision, spaceStamp: inSpace?.stamp };
  if (digest === theirs?.digest) {
    state.putImage(path, agreed && { ...agreed, stamp: file && trustedStamp(file) });
    return undefined;
  }
  // As with notes, a change outweighs a deletion.
  if (theirs?.digest === record?.digest || (!theirs && digest !== record?.digest))
    return { ...image, bytes, revision: theirs?.revision };
  if (file && digest !== record?.digest) {
    const beside = new FreePaths(run.scan.images.keys()).take(file.path);
    if (!isDryRun && theirs?.bytes) await folder.write(beside, theirs.bytes, undefined);
    state.putImage(path, agreed);
    report.did('clash', path, `both sides changed it. The space's version is kept as ${beside}.`);
    return { ...image, bytes, revision: theirs?.revision };
  }
  if (theirs?.bytes) {
    if (!isDryRun) await folder.write(file?.path ?? path, theirs.bytes, file);
    report.did(file ? 'updated' : 'fetched', path);
  } else if (file) {
    if (!isDryRun) await folder.trash(file);
    report.did('trashed', path, `it is gone from the space, and the file is in ${OWN_FOLDER}/trash`);
  }
  state.putImage(path, agreed);
  return undefined;
}

async function push(writes: Write[], run: Run): Promise<void> {
  const { space, state, report } = run;
  const requests = writes.map(({ path, revision, bytes }) => ({
    path,
    revision,
    base64: bytes?.toString('base64'),
  }));
  const results = run.isDryRun
    ? []
    : await sendWrites(requests, (some) => space.ask(SYNC.writeImages, { writes: some }));
  for (const [index, { path, file, inSpace, bytes }] of writes.entries()) {
    const result = results[index] ?? {};
    if ('error' in result) run.fail(path, result.error);
    else {
      state.putImage(
        path,
        bytes && {
          digest: digestOf(bytes),
          revision: result.revision,
          stamp: file && trustedStamp(file),
          spaceStamp: result.stamp,
        },
      );
      if (bytes) report.did(inSpace ? 'sent' : 'added', path);
      else report.did('trashed', path, "it is in the space's trash");
    }
  }
}

async function syncListed(run: Run, listing: Listing): Promise<void> {
  const images = imagesOf(run, listing).filter((image) => !isInStep(image));
  let done = 0;
  for (const batch of batchesOf(images, ({ file, inSpace }) =>
    Math.max(file?.size ?? 0, inSpace?.size ?? 0),
  )) {
    const fetched = await fetchChanged(batch, run);
    await run.state.together(async () => {
      const writes: Write[] = [];
      for (const [image, theirs] of fetched) {
        const write = await pull(image, theirs, run).catch((error: unknown) => run.fail(image.path, error));
        if (write) writes.push(write);
      }
      await push(writes, run);
    });
    done += batch.length;
    run.report.progress('images', done, images.length);
  }
}

/** Keeps the images that notes refer to in step with the space's folder, where they have the same paths. */
export async function syncImages(run: Run, listing: Promise<Listing> | undefined): Promise<void> {
  if (!listing && !run.state.notes().some(({ images, isDeleted }) => images.length > 0 && !isDeleted)) return;
  try {
    await syncListed(run, await (listing ?? run.space.ask(SYNC.listImages, {})));
  } catch (thrown) {
    // The notes are done, and a server may have no notebooks, and so no folders.
    if (!(thrown instanceof ToolError && (isRefusal(thrown) || thrown.code === 'UNAVAILABLE'))) throw thrown;
    run.fail('the images', thrown);
  }
}
