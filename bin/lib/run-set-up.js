// Runs set-up.js so that it outlives the launcher. A client that tires of waiting kills the launcher, its
// process group or all its descendants, and the next start should find the work done.
const { spawn } = require('node:child_process');
const path = require('node:path');

const APART = { detached: true, windowsHide: true };

/** Resolves to whether the set-up succeeded. Only Ctrl-C stops it. */
async function runSetUp() {
  // This file, run as a program, starts the set-up and ends, so the set-up is nobody's descendant.
  const starter = spawn(process.execPath, [__filename], { ...APART, stdio: ['ignore', 'pipe', 'pipe'] });
  starter.stderr.pipe(process.stderr);
  // The set-up prints its process id, and then "ready" if all went well.
  let printed = '';
  starter.stdout.on('data', (text) => {
    printed += text;
  });
  const interrupt = () => {
    try {
      if (printed) process.kill(Number.parseInt(printed, 10), 'SIGINT');
    } finally {
      process.exit(130);
    }
  };
  process.on('SIGINT', interrupt);
  // The pipes stay open until the set-up ends.
  await new Promise((resolve) => starter.on('close', resolve));
  process.off('SIGINT', interrupt);
  return printed.includes('ready');
}

if (require.main === module)
  spawn(process.execPath, [path.join(__dirname, 'set-up.js')], { ...APART, stdio: 'inherit' }).unref();

module.exports = { runSetUp };
