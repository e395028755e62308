import { startStack } from '@scratchwork/testing';
import { onTestFinished, test } from 'vitest';
import { exploreSales } from './story.ts';

// No other test builds the default Python environment.
test('with no set-up, an agent explores a CSV, sees its plot, fixes a cell and runs with parameters', {
  timeout: 600_000,
}, async () => {
  const stack = await startStack();
  onTestFinished(() => stack.stop());
  await exploreSales(stack);
});
