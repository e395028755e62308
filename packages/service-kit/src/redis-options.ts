const LONGEST_RETRY_MS = 500;

/** For ioredis: a connection that fails fast, sends no command twice, and replaces itself when Redis falls silent. */
export function redisOptions(patienceMs: number): object {
  return {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    // Subscribers do it themselves on `ready`, since this would miss the channels opened while Redis was down.
    autoResubscribe: false,
    connectTimeout: patienceMs,
    commandTimeout: patienceMs,
    socketTimeout: 2 * patienceMs,
    retryStrategy: (attempt: number) => Math.min(attempt * 100, LONGEST_RETRY_MS),
  };
}
