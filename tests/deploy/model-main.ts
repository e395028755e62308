// Runs in a container: a language model on port 8000 that answers with the names of the tools that it was offered.
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { startModel } from '../../packages/testing/src/model.ts';

const model = await startModel();
model.always(({ tools }) => ({ text: tools.join(' ') }));
const { hostname, port } = new URL(model.flags()[3] ?? '');
createServer((caller) => pipeline(caller, connect(Number(port), hostname), caller, () => {})).listen(8000);
