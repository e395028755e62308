// Builds the kernels' environment into the image, where kernel-runner finds it in its cache and so needs no network.
import { createLogger, loadSettings } from '@scratchwork/service-kit';
import { provideEnvironment } from '../../apps/kernel-runner/src/python/build.ts';

await provideEnvironment({
  packages: loadSettings({ env: process.env }).settings.kernel_packages,
  log: createLogger('kernel-runner'),
  report: console.error,
  signal: new AbortController().signal,
});
