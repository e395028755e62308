// Technical notes and questions about them. Both are model-written, and the answers are model-labelled.

interface Note {
  namespace: string;
  title: string;
  tags: string[];
  cells: Record<string, string>;
}

export const NOTES: Record<string, Note> = {
  postgres: {
    namespace: 'backend',
    title: 'Postgres operations',
    tags: ['database'],
    cells: {
      pool: 'The API ran out of connections at peak. We put PgBouncer in transaction mode in front and cut max_connections to 200.',
      vacuum:
        'The events table had grown to four times its live size. Autovacuum could not keep up with dead tuples, so we lowered autovacuum_vacuum_scale_factor to 0.02.',
      deadlock:
        'SQLSTATE 40P01 shows up when two transfers lock the same accounts in opposite order. Always lock the lower account id first.',
      serialize:
        'SQLSTATE 40001 is expected under serializable isolation. Retry the whole transaction up to three times.',
      index:
        'Use CREATE INDEX CONCURRENTLY in production. The plain form blocks every insert until the build ends.',
      replica:
        'Users saw their old profile right after saving, because the standby lags by a few seconds. Pin a session to the primary after a write.',
      backup:
        'WAL segments are archived to object storage every minute, which allows point-in-time recovery for 14 days.',
      unique:
        'SQLSTATE 23505 on signup means the email is taken. Map it to a 409 and do not log it as an error.',
      paging: 'OFFSET gets slower with every page. Switch the feed to keyset pagination on (created_at, id).',
      upgrade:
        'Moving from 14 to 16 with pg_upgrade --link took nine minutes on staging. Run ANALYZE afterwards.',
    },
  },
  network: {
    namespace: 'backend',
    title: 'Network faults',
    tags: ['incident'],
    cells: {
      reset:
        'ERR_CONN_RESET came from the balancer closing idle sockets at 60 s while the agent kept them for 65 s.',
      refused:
        'ERR_CONN_REFUSED during deploys: the container gets traffic before it listens. Added a readiness gate.',
      timeout: 'ERR_CONN_TIMEOUT to the partner API only from zone c, whose NAT gateway had no route.',
      dns: 'EAI_AGAIN under load. The resolver was flooded by search-domain expansion; setting ndots to 1 fixed it.',
      certificate:
        'The Saturday outage was an expired TLS certificate on the internal ingress. Renewal is now automatic and we alert 21 days ahead.',
      ports:
        'EADDRNOTAVAIL on the crawler: ephemeral ports were exhausted by sockets in TIME_WAIT. Reuse connections.',
      jitter:
        'After the blip every client retried at the same instant and knocked the service over again. Add random jitter to the exponential backoff.',
      mtu: 'Large responses hung across the VPN while small ones worked. Clamping the MSS to 1360 solved it.',
      breaker:
        'Stop calling the tax provider for 30 seconds after five consecutive failures, then let one probe through.',
      inuse: 'EADDRINUSE in local runs means an old dev server still holds port 3000.',
    },
  },
  auth: {
    namespace: 'backend',
    title: 'Authentication design',
    tags: ['security'],
    cells: {
      hashing:
        'Passwords are hashed with argon2id, 64 MiB and three passes. Old bcrypt hashes are upgraded at the next login.',
      refresh:
        'Each refresh token works once. If a used one comes back we assume theft and revoke the whole family.',
      skew: 'Valid JWTs were rejected as not yet valid because one host clock ran 40 s behind. Allow a minute of leeway and run NTP.',
      cookies:
        'Session cookies are HttpOnly, Secure and SameSite=Lax, which also covers most cross-site request forgery.',
      lockout: 'After ten wrong passwords in an hour we demand a captcha, to slow credential stuffing.',
      keys: 'keyStore.rotateSigningKey publishes the new public key a day before anything is signed with it.',
      revoke: 'keyStore.revokeSigningKey drops a key from the JWKS at once and is only for emergencies.',
      totp: 'Admins must enrol an authenticator app. Ten single-use recovery codes are shown once.',
      pkce: 'The mobile app cannot keep a client secret, so it uses the authorization code flow with PKCE.',
      roles: 'Viewers read, editors write, and only owners may invite people or delete the project.',
    },
  },
  billing: {
    namespace: 'backend',
    title: 'Billing service',
    tags: ['money'],
    cells: {
      idempotency:
        'A customer was charged twice when the client resent a request. Every payment now carries an idempotency key.',
      cents: 'Store amounts as integer cents. Floats made invoice totals drift by a penny.',
      proration:
        'On a mid-cycle upgrade we credit the unused days of the old plan and bill the rest of the month on the new one.',
      dunning:
        'When a card is declined we try again on days 3, 5 and 7, email the owner each time, then suspend the account.',
      webhook:
        'Check the Stripe-Signature header against the raw body. Parsing the JSON first breaks the HMAC.',
      vat: 'EU businesses with a valid VAT number are invoiced under reverse charge.',
      finalize: 'invoice.finalizeDraft assigns the sequential number, so call it only after tax is computed.',
      voiding: 'invoice.voidDraft keeps the record for audit but removes it from the balance.',
      refund: 'Support may refund up to 200 euros alone. Anything larger needs approval from finance.',
      ledger: 'A nightly job compares our ledger with the processor payout report and flags any mismatch.',
    },
  },
  queues: {
    namespace: 'backend',
    title: 'Queues and caches',
    tags: ['messaging'],
    cells: {
      poison:
        'A malformed message crashed the consumer in a loop. After five attempts it now moves to the dead-letter topic.',
      ordering: 'Kafka keeps order only within a partition, so key every event by customer id.',
      rebalance:
        'CommitFailedException: a batch took longer than max.poll.interval.ms and the group evicted the consumer.',
      outbox:
        'Write the event to an outbox table in the same transaction as the change, and let a relay publish it.',
      stampede:
        'When the homepage entry expired, thousands of requests rebuilt it together. Let one rebuild while the rest get the stale value.',
      eviction: 'Redis refused writes when full because the policy was noeviction. It is allkeys-lru now.',
      scan: 'Never run KEYS on the production Redis; it blocks the server. Iterate with SCAN.',
      crossslot: 'CROSSSLOT errors in cluster mode go away when related keys share a hash tag in braces.',
    },
  },
  kubernetes: {
    namespace: 'platform',
    title: 'Cluster runbook',
    tags: ['incident', 'containers'],
    cells: {
      oom: 'Exit code 137 with OOMKilled: the JVM heap was set above the container memory limit. Use MaxRAMPercentage=70.',
      sigterm:
        'Exit code 143 is a normal stop. Add a preStop sleep so in-flight requests finish before the pod goes.',
      pull: 'ImagePullBackOff in the new namespace: the registry secret was never copied there.',
      crash:
        'CrashLoopBackOff on the worker: the liveness probe fired before warm-up ended. Added a startupProbe.',
      throttle:
        'Tail latency spiked while average CPU looked low. The CFS quota was throttling us, so we removed the CPU limit.',
      drain:
        'A node upgrade took all three replicas down together. A PodDisruptionBudget now keeps two running.',
      disk: 'Pods were evicted for DiskPressure after unrotated logs filled the node volume.',
      autoscale: 'Workers scale on queue depth, from 2 to 40 replicas, with a five-minute cool-down.',
      rollback:
        'To undo a bad release run helm rollback with the previous revision. It takes about a minute.',
      secrets: 'Credentials come from Vault through a sidecar and never appear in manifests.',
    },
  },
  pipeline: {
    namespace: 'platform',
    title: 'Build pipeline',
    tags: ['tooling'],
    cells: {
      layers:
        'Copy the lockfile and install dependencies before copying the source, so Docker reuses that layer.',
      size: 'A multi-stage build on a distroless base shrank the image from 1.2 GB to 90 MB.',
      flaky:
        'The checkout spec failed one run in ten because it slept for a fixed time. It now waits for the element.',
      shard: 'Splitting the suite over four runners brought CI from 28 minutes to 8.',
      arch: 'exec format error: the image was built on an ARM laptop and run on x86. Pass --platform.',
      bisect: 'git bisect run found the commit that introduced the regression in seven steps.',
      reflog: 'Commits lost to a hard reset can be brought back from git reflog for 90 days.',
      state: 'Terraform hung on a stale state lock after a cancelled job. Release it with force-unlock.',
      cve: 'CVE-2021-44228 does not affect us: no service ships log4j-core.',
      xz: 'CVE-2024-3094 was in one base image for two days. It was rebuilt with xz 5.4.',
    },
  },
  rust: {
    namespace: 'languages',
    title: 'Rust compiler errors',
    tags: ['compiler'],
    cells: {
      e0502: 'E0502: pushed to the vector while iterating over it. Collect the additions first, then extend.',
      e0499: 'E0499: two mutable borrows of one slice. split_at_mut gives both halves.',
      e0382: 'E0382: the string was moved into the closure and used afterwards. Clone it or borrow.',
      e0597: 'E0597: the reference outlives the local that it points to. Return an owned value.',
      e0277: 'E0277: the future is not Send because an Rc is held across an await. Use Arc.',
      blocking: 'Synchronous file reads stalled the whole Tokio runtime. Move them to spawn_blocking.',
      release: 'The parser is thirty times slower in a debug build. Always time it with --release.',
      errors: 'Libraries define error enums with thiserror; binaries just use anyhow.',
    },
  },
  python: {
    namespace: 'languages',
    title: 'Python pitfalls',
    tags: ['data'],
    cells: {
      defaults:
        'def add(item, bucket=[]) shares one list between all calls. Default to None and create it inside.',
      gil: 'Threads gave no speed-up on the number crunching because of the GIL. A process pool used all eight cores.',
      copy: 'SettingWithCopyWarning comes from chained indexing. Assign through df.loc[mask, column].',
      decode: 'UnicodeDecodeError on the supplier file: it is Windows-1252, not UTF-8.',
      naive:
        'datetime.utcnow() returns a naive value, and reports were an hour off after daylight saving began. Keep times zone-aware.',
      chunks: 'The 30 GB CSV does not fit in RAM. Pass chunksize to read_csv and aggregate as you go.',
      circular: 'ImportError about a partially initialized module: models and services import each other.',
      queries:
        'The order list issued one SQL statement per row. select_related brought 501 queries down to one.',
    },
  },
  web: {
    namespace: 'frontend',
    title: 'Web client',
    tags: ['browser'],
    cells: {
      hydration:
        'The server rendered a different date than the browser, which caused a hydration mismatch. Format dates after mount.',
      loop: 'useEffect fired endlessly because its dependency was an object made anew on each render.',
      memo: 'useMemo around the sort stopped the table from stuttering on each keystroke.',
      virtual: 'Scrolling 50,000 rows froze the tab. We now draw only the rows in the viewport.',
      shift:
        'Content jumped as pictures loaded. Giving each img a width and height took CLS from 0.31 to 0.02.',
      cors: 'The preflight failed because Access-Control-Allow-Origin cannot be * when credentials are sent.',
      bundle: 'Lazy-loading the chart library and dropping moment cut the initial JavaScript by 400 kB.',
      debounce:
        'Wait 250 ms after the last keystroke before asking for suggestions, and abort the previous request.',
      focus: 'Screen reader users got lost in the dialog. Trap focus inside it and give it back on close.',
      xss: 'Comments are passed through DOMPurify before dangerouslySetInnerHTML, so injected scripts cannot run.',
      ts2345:
        'TS2345 after the upgrade: the handler takes string but the router now gives string | undefined.',
      ts2322: 'TS2322 in the theme file: the literal widened to string. Add as const.',
    },
  },
  monitoring: {
    namespace: 'platform',
    title: 'Monitoring',
    tags: ['observability'],
    cells: {
      cardinality: 'Prometheus fell over after user_id was added as a label, creating millions of series.',
      fatigue: 'On-call was woken eleven times last week for nothing. Page only on error budget burn.',
      tracing: 'Forward the traceparent header so that one request can be followed through every service.',
      redaction: 'Emails and phone numbers are masked before log lines leave the host.',
      percentiles: 'Do not average p99 across hosts. Merge the histograms, then take the quantile.',
      sampling: 'Keep every failed or slow trace and one percent of the rest.',
      leak: 'The Node heap grew by 50 MB an hour. Snapshots showed listeners added per request and never removed.',
      files: 'EMFILE after two days of uptime: an error path never closed the upload stream.',
    },
  },
};

export interface Question {
  query: string;
  /** As `pad/cell`. */
  answer: string;
  namespaces?: string[];
  tags?: string[];
}

export const QUESTIONS: Question[] = [
  { query: 'too many database clients at busy times', answer: 'postgres/pool' },
  { query: 'table bloat', answer: 'postgres/vacuum' },
  { query: 'add an index without downtime', answer: 'postgres/index' },
  { query: 'stale data is shown just after an update', answer: 'postgres/replica' },
  { query: 'restore the database to an earlier moment', answer: 'postgres/backup' },
  { query: 'duplicate address when registering', answer: 'postgres/unique' },
  { query: 'https stopped working on the weekend', answer: 'network/certificate' },
  { query: 'thundering herd of retries', answer: 'network/jitter' },
  { query: 'circuit breaker for a third party', answer: 'network/breaker' },
  { query: 'hostname lookups fail intermittently', answer: 'network/dns' },
  { query: 'how do we store user credentials safely', answer: 'auth/hashing' },
  { query: 'tokens refused due to time drift between machines', answer: 'auth/skew' },
  { query: 'brute force login protection', answer: 'auth/lockout' },
  { query: 'two-factor authentication', answer: 'auth/totp' },
  { query: 'who has permission to add members', answer: 'auth/roles' },
  { query: 'prevent double billing', answer: 'billing/idempotency' },
  { query: 'rounding errors with money', answer: 'billing/cents' },
  { query: 'what happens when a payment fails', answer: 'billing/dunning' },
  { query: 'changing subscription tier partway through the period', answer: 'billing/proration' },
  { query: 'bad payload keeps killing the subscriber', answer: 'queues/poison' },
  { query: 'messages processed out of sequence', answer: 'queues/ordering' },
  { query: 'load spike when a cached page times out', answer: 'queues/stampede' },
  { query: 'java process uses too much RAM and gets terminated', answer: 'kubernetes/oom' },
  { query: 'graceful shutdown', answer: 'kubernetes/sigterm' },
  { query: 'revert a broken deployment', answer: 'kubernetes/rollback' },
  { query: 'machine ran out of storage space', answer: 'kubernetes/disk' },
  { query: 'make containers smaller', answer: 'pipeline/size' },
  { query: 'test that passes only sometimes', answer: 'pipeline/flaky' },
  { query: 'recover work I accidentally threw away in version control', answer: 'pipeline/reflog' },
  { query: 'async executor hangs on disk IO', answer: 'rust/blocking' },
  { query: 'mutable default argument', answer: 'python/defaults' },
  { query: 'parallelise CPU-bound code', answer: 'python/gil' },
  { query: 'timezone bug', answer: 'python/naive' },
  { query: 'process a dataset larger than memory', answer: 'python/chunks' },
  { query: 'ORM N+1 problem', answer: 'python/queries' },
  { query: 'very long list makes the page unresponsive', answer: 'web/virtual' },
  { query: 'layout moves around while images appear', answer: 'web/shift' },
  { query: 'accessibility of modals', answer: 'web/focus' },
  { query: 'sanitise user-supplied markup', answer: 'web/xss' },
  { query: 'noisy alerts at night', answer: 'monitoring/fatigue' },
  { query: 'keep personal data out of logging', answer: 'monitoring/redaction' },
  { query: 'memory leak', answer: 'monitoring/leak' },

  { query: 'ERR_CONN_RESET', answer: 'network/reset' },
  { query: 'why do we get ERR_CONN_REFUSED', answer: 'network/refused' },
  { query: 'EADDRNOTAVAIL', answer: 'network/ports' },
  { query: '40P01', answer: 'postgres/deadlock' },
  { query: 'error 40001', answer: 'postgres/serialize' },
  { query: 'E0502', answer: 'rust/e0502' },
  { query: 'how to fix error[E0382]', answer: 'rust/e0382' },
  { query: 'TS2345', answer: 'web/ts2345' },
  { query: 'CVE-2024-3094', answer: 'pipeline/xz' },
  { query: 'exit code 137', answer: 'kubernetes/oom' },
  { query: 'emfile', answer: 'monitoring/files' },
  { query: 'CROSSSLOT', answer: 'queues/crossslot' },

  { query: 'keyStore.rotateSigningKey', answer: 'auth/keys' },
  { query: 'finalizeDraft', answer: 'billing/finalize' },
  { query: 'void_draft', answer: 'billing/voiding' },
  { query: 'max.poll.interval.ms', answer: 'queues/rebalance' },
  { query: 'autovacuum_vacuum_scale_factor', answer: 'postgres/vacuum' },
  { query: 'split_at_mut', answer: 'rust/e0499' },
  { query: 'SettingWithCopyWarning', answer: 'python/copy' },
  { query: 'Access-Control-Allow-Origin', answer: 'web/cors' },
  { query: 'image pull back off', answer: 'kubernetes/pull' },
  { query: 'pg_upgrade --link', answer: 'postgres/upgrade' },

  { query: 'sockets dropped when unused', answer: 'network/reset', tags: ['incident'] },
  { query: 'slow although the processor is idle', answer: 'kubernetes/throttle', namespaces: ['platform'] },
  { query: 'where are passwords kept', answer: 'kubernetes/secrets', namespaces: ['platform'] },
  { query: 'wrong character encoding', answer: 'python/decode', namespaces: ['languages', 'frontend'] },
  { query: 'infinite re-rendering', answer: 'web/loop', tags: ['browser', 'compiler'] },
  { query: 'verify that a callback is genuine', answer: 'billing/webhook', tags: ['money'] },
  { query: 'locks', answer: 'pipeline/state', namespaces: ['platform'], tags: ['tooling'] },
  { query: 'faster builds', answer: 'pipeline/shard', namespaces: ['platform'] },
];
