/** Resolves on a signal to stop, or when the launcher that started this process dies. Repeats change nothing. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) process.on(event, () => resolve());
    if (process.send && !process.connected) resolve();
  });
}
