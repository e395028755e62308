import { ToolError } from '@scratchwork/contracts';
import { exchangedKey, loadSettings } from '@scratchwork/service-kit';
import { hasUnfinishedRestore } from '../backup/claim.ts';
import { writeOutput } from '../backup/files.ts';
import { FORMAT, nameOf, type PartId } from '../backup/format.ts';
import { defaultOwnerIn, Install, type Survey, warn } from '../backup/install.ts';
import { Tally } from '../backup/tally.ts';
import { type Part, writeArchive } from '../backup/writer.ts';
import { type CommandLine, usageError } from '../command-line.ts';
import { VERSION } from '../version.ts';

/** Where a part can be read, and under which owner. */
type Source = PartId & { address: string };

function sourcesByPart(surveys: readonly Survey[]): { part: PartId; sources: Source[] }[] {
  const defaultOwner = defaultOwnerIn(surveys);
  const found = surveys.flatMap(({ store, address, owners, defaultOwner: known }) =>
    owners.map((owner) => ({
      // A store that has not been called since auth came on has yet to record the default owner.
      part: { store, owner: exchangedKey(owner, known ?? defaultOwner) },
      source: { store, owner, address },
    })),
  );
  return [...Map.groupBy(found, ({ part }) => nameOf(part)).values()].map((group) => ({
    part: group[0]?.part as PartId,
    sources: group.map(({ source }) => source),
  }));
}

async function* partsOf(install: Install, surveys: readonly Survey[], tally: Tally): AsyncGenerator<Part> {
  for (const { part, sources } of sourcesByPart(surveys)) {
    const homes = await install.homes(part);
    const [source] = sources.toSorted((a, b) => homes.indexOf(a.address) - homes.indexOf(b.address)) as [
      Source,
    ];
    if (part.store === 'notebooks' && sources.length > 1)
      tally.warnings.push(
        `The tenant ${part.owner} has files on several runners. Those of ${source.address} were taken.`,
      );
    async function* lines(): AsyncGenerator<string> {
      for await (const record of install.read(source, source.address)) {
        tally.add(part, record);
        yield `${JSON.stringify(record)}\n`;
      }
    }
    yield { ...part, lines: lines() };
  }
  if (
    (await install.survey()).some(({ defaultOwner }, place) => defaultOwner !== surveys[place]?.defaultOwner)
  )
    throw new ToolError('CONFLICT', 'Auth came on during the backup, so data changed hands.', {
      hint: 'Try again.',
    });
  if (!tally.isEmpty) return;
  // Most likely the wrong directory, and the archive might replace a good one.
  throw new ToolError('NOT_FOUND', 'There is nothing to back up.', {
    hint: 'Give the settings that the server has, such as --storage-dir.',
  });
}

export async function run(line: CommandLine): Promise<number> {
  const [path] = line.positionals;
  if (!path) throw usageError('Expected backup FILE, or - for stdout.');
  const loaded = loadSettings({ flags: line.flags, env: process.env });
  const tally = new Tally();
  await writeOutput(path, async (output) => {
    await using install = new Install(loaded);
    const surveys = await install.survey();
    warn(surveys.flatMap(({ caveats }) => caveats));
    if (await hasUnfinishedRestore(install)) warn(['A restore into this install has not been finished.']);
    const manifest = {
      format: FORMAT,
      version: VERSION,
      createdAt: new Date().toISOString(),
      heir: defaultOwnerIn(surveys),
    };
    await writeArchive(output, manifest, partsOf(install, surveys, tally));
  });
  warn(tally.warnings);
  console.error(`Backed up ${tally.summary}.`);
  return 0;
}
