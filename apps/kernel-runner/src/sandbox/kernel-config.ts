/** IPython reads this as each Python kernel starts. */
export const KERNEL_CONFIG = `
from ipykernel.iostream import OutStream

# History could not outlive the sandbox, and writing it costs every execution a database commit.
c.HistoryManager.hist_file = ":memory:"
c.HistoryManager.db_cache_size = 1000

# By default every message makes debug records, which the handler then throws away.
c.IPKernelApp.logging_config = {"loggers": {"IPKernelApp": {"level": "WARNING"}}}

# Every execution flushes stdout and stderr several times, and waits for another thread at each,
# even if nothing was printed.
write, flush = OutStream.write, OutStream.flush

def write_and_note(self, string):
    try:
        return write(self, string)
    finally:
        self.was_written = True

def flush_if_written(self):
    if self.was_written:
        self.was_written = False
        flush(self)

OutStream.was_written = False
OutStream.write, OutStream.flush = write_and_note, flush_if_written
`;
