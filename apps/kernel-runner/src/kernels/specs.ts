import { KernelSpecAPI } from '@jupyterlab/services';
import { badArgument, quote } from '@scratchwork/contracts';
import type { JupyterClient } from '../jupyter/client.ts';

export const PYTHON_KERNEL = 'python3';

export interface Spec {
  name: string;
  display_name: string;
  language: string;
}

export async function fetchSpecs(client: JupyterClient): Promise<Spec[]> {
  const { kernelspecs } = await client.call((settings) => KernelSpecAPI.getSpecs(settings));
  return Object.values(kernelspecs).flatMap((spec) =>
    spec ? [{ name: spec.name, display_name: spec.display_name, language: spec.language }] : [],
  );
}

/** Jupyter ignores case, and takes "python" for its own kernel. */
export function findSpec(specs: readonly Spec[], name: string): Spec | undefined {
  const named = (wanted: string): Spec | undefined =>
    specs.find((spec) => spec.name.toLowerCase() === wanted);
  return named(name.toLowerCase()) ?? (name === 'python' ? named(PYTHON_KERNEL) : undefined);
}

/** What a notebook says of its kernel, or a caller instead of it. */
export interface WantedKernel {
  name: string | undefined;
  /** If set, another kernel for this language may be used in place of the named one. */
  language?: string;
}

/**
 * The language's kernel, if there is exactly one. A notebook from another machine often names a kernel that only exists
 * there, such as a conda environment.
 */
export function onlyKernelOf(specs: readonly Spec[], language: string | undefined): Spec | undefined {
  const able = specs.filter((spec) => spec.language.toLowerCase() === language?.toLowerCase());
  return able.length === 1 ? able[0] : undefined;
}

export function unknownKernel(specs: readonly Spec[], name: string): Error {
  const installed = specs.map((spec) => spec.name).join(', ') || 'none';
  return badArgument(['kernel_name'], `no kernel ${quote(name)} is installed. Installed: ${installed}.`, {
    code: 'UNKNOWN_KERNEL',
    hint: 'Give one of those as kernel_name. The operator adds kernels with --kernel-packages.',
  });
}
