import { type Settings, ToolError } from '@scratchwork/contracts';

type Needs = Pick<Settings, 'pad_store' | 'enable_semantic_search'>;

/** What these settings need that has no build for the machine. Only Intel Macs are known to lack any. */
export function missingBuilds(
  { pad_store, enable_semantic_search }: Needs,
  machine = `${process.platform}-${process.arch}`,
): ToolError | undefined {
  const missing = [
    pad_store !== 'postgres' && 'LanceDB, which stores pads',
    enable_semantic_search && 'ONNX Runtime, which runs the search model',
  ].filter(Boolean);
  if (machine !== 'darwin-x64' || missing.length === 0) return undefined;
  return new ToolError('CONFIG_ERROR', `Intel Macs have no build of ${missing.join(', or of ')}.`, {
    hint:
      "Diagrams and notebooks work, and so does a team's server through --stdio --url. Pads work " +
      'with --pad-store postgres, --database-url and --enable-semantic-search false, but search is then only exact or by regex. ' +
      'On Apple silicon, use a Node for arm64.',
    details: { misconfigured: true },
  });
}
