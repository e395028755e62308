import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { currentTraceId } from './tracing.ts';

export type { Logger };

/** Lines that cannot be written wait for the next write that succeeds. Past this, new ones are dropped. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

/** JSON lines on stderr. Call it as `log.info({ fields }, 'event.name')`, and never pass tokens or users' content. */
export function createLogger(service: string, level: string = 'info'): Logger {
  return pino(
    {
      level,
      base: { service, pid: process.pid },
      mixin: () => ({ trace_id: currentTraceId() }),
      messageKey: 'event',
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    // A log on a full disk must not take the server down.
    destination({ fd: 2, sync: true, maxLength: MAX_BACKLOG_BYTES }).on('error', () => {}),
  );
}
