const { mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { readIfPresent, TOOLCHAIN } = require('./toolchain.js');

const LOCKS = path.join(TOOLCHAIN, 'locks');
const RETRY_MS = 100;
const HEARTBEAT_MS = 2000;
/** A lock this old is dead, even if some other process now has its holder's id. */
const SILENCE_MS = 60_000;

/** @param {string} file */
function isHeld(file) {
  if (Date.now() - statSync(file).mtimeMs > SILENCE_MS) return false;
  try {
    // An empty file is one whose holder is still writing its id.
    const holder = Number(readIfPresent(file));
    return holder === 0 || (holder !== process.pid && process.kill(holder, 0));
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** @param {string} file */
function claim(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

/**
 * Holds the set-up lock until this process ends. Node has no file locks of its own, so each holder
 * creates the next numbered file: two that both find the last holder dead cannot both succeed.
 * @param {(holder: string | undefined) => void} onWait
 */
async function holdLock(onWait) {
  mkdirSync(LOCKS, { recursive: true });
  for (let tries = 0; ; tries++) {
    const last = Math.max(0, ...readdirSync(LOCKS).map(Number).filter(Number.isInteger));
    const file = path.join(LOCKS, String(last + 1));
    if ((last === 0 || !isHeld(path.join(LOCKS, String(last)))) && claim(file)) {
      setInterval(() => utimesSync(file, new Date(), new Date()), HEARTBEAT_MS).unref();
      return;
    }
    if (tries === 0) onWait(readIfPresent(path.join(LOCKS, String(last || 1))));
    await sleep(RETRY_MS);
  }
}

module.exports = { holdLock };
