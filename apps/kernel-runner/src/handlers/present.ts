import type { Image } from '@scratchwork/contracts';
import type { Result } from '../jobs/job.ts';
import type { Space } from '../space.ts';

const IN_MEMORY =
  "The server's disk is full, so what an output_id stands for is kept only briefly: read what you need of it now.";

const MISSING_MODULE =
  "If that module is a package, install_packages adds it, with no restart; its package's name may differ, as scikit-learn does from sklearn.";

/** A run's result as its caller gets it, with its images. `beside` is whatever else the reply holds. */
export async function present<Outcome extends Result>(
  { outputs, images, packages, settings }: Space,
  result: Outcome,
  beside: object = {},
): Promise<Outcome & { images: Image[] }> {
  const whole: Result = result;
  const cells = 'report' in whole ? whole.report : 'cells' in whole ? whole.cells : [whole];
  const shown = cells.flatMap((cell) => cell.outputs);
  const isFleeting = [...cells, ...shown].some(
    ({ output_id }) => output_id && outputs.isOnlyInMemory(output_id),
  );
  const { error_name } = 'report' in whole ? (whole.error ?? {}) : whole;
  const canInstall = error_name === 'ModuleNotFoundError' && packages && settings.enable_package_install;
  const more = [...(isFleeting ? [IN_MEMORY] : []), ...(canInstall ? [MISSING_MODULE] : [])];
  const warned = more.length > 0 ? { ...result, warnings: [...(result.warnings ?? []), ...more] } : result;
  return { ...warned, images: await images.of(shown, [warned, beside]) };
}
