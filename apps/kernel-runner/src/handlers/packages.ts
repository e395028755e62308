import { installPackages, ToolError } from '@scratchwork/contracts';
import type { Handler } from '@scratchwork/service-kit';
import { assertAllowed, nameOf, readRequirement } from '../packages/requirement.ts';
import type { Implement } from './scope.ts';

export function packageHandlers(implement: Implement): Handler[] {
  return [
    implement(
      installPackages,
      async ({ packages: given, remove = false }, { packages, settings }, waiting) => {
        if (!packages)
          throw new ToolError(
            'CONFIG_ERROR',
            "This space's kernels run on another Jupyter Server, whose packages are its own.",
            {
              hint: 'Run %pip install in a kernel.',
            },
          );
        const named = given.map(readRequirement);
        if (!remove && !settings.enable_package_install)
          throw new ToolError('FORBIDDEN', 'Installing packages is switched off on this server.', {
            hint: 'The operator adds packages with --kernel-packages.',
          });
        if (!remove)
          for (const [index, requirement] of named.entries()) assertAllowed(requirement, index, settings);
        const changing = remove ? packages.change([], named) : packages.change(named, []);
        const { requirements, added, removed } = await waiting.forInstall(changing);
        const upgraded = added.map(nameOf).filter((name) => removed.map(nameOf).includes(name));
        const warning = `A kernel that has imported ${upgraded.join(', ')} keeps the earlier version until restart_kernel.`;
        return {
          packages: requirements,
          added,
          removed,
          warnings: upgraded.length > 0 ? [warning] : undefined,
        };
      },
    ),
  ];
}
