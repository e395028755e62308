const { spawn } = require('node:child_process');
const { constants } = require('node:os');

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a child to its end, passing signals on. Resolves to its exit code. */
async function runChild(command, args, options) {
  const child = spawn(command, args, options);
  const forward = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const exitCode = await new Promise((resolve) => {
    child.on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
    child.on('error', ({ code }) => {
      console.error(`scratchwork: cannot run ${command} (${code}).`);
      resolve(127);
    });
  });
  for (const signal of SIGNALS) process.off(signal, forward);
  return exitCode;
}

module.exports = { runChild };
