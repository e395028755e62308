import { saveOutputs } from '@scratchwork/contracts';
import { checkCellBytes } from '../pads/limits.ts';
import { withOutputs } from '../pads/outputs.ts';
import { padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

export const keepOutputs = padTool(saveOutputs, async (input, call) => {
  const { change } = await writePad(input, call, async () => {
    const texts = input.outputs.map(({ text }) => text);
    for (const text of texts) checkCellBytes(Buffer.byteLength(text), call.settings, ['save_outputs']);
    const contents = await call.space.texts.putAll(texts);
    const outputs = new Map(
      input.outputs.map(({ cell_id, text }, index) => [cell_id, text ? contents[index] : undefined]),
    );
    return (pad, stamp) => withOutputs(pad, outputs, stamp, call.settings);
  });
  return { kept: change.kept };
});
