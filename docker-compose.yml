# Scratchwork for a team. See docs/operating/deployment.md.
#
#   docker compose up --detach --wait
#   docker compose exec gateway cat /tokens/first-token
name: scratchwork

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: json-file, options: { max-size: 20m, max-file: "5" } }
  mem_limit: 2g
  # Threads count too.
  pids_limit: 1024

x-after-init: &after-init
  init: { condition: service_completed_successfully }

x-checked: &checked
  interval: 10s
  timeout: 5s
  start_period: 60s
  start_interval: 1s

# `up` builds an image only if it is missing. The version in each tag makes that so after an upgrade.
x-server-image: &server-image
  image: ${COMPOSE_PROJECT_NAME}-server:0.3.0
  pull_policy: never

x-kernel-runner-image: &kernel-runner-image
  image: ${COMPOSE_PROJECT_NAME}-kernel-runner:0.3.0
  pull_policy: never

x-server: &server
  <<: [*confined, *server-image]
  init: true
  depends_on: *after-init
  networks: [services]
  healthcheck: &probed
    <<: *checked
    test: [CMD, node, infra/container/probe.js]

# Docker can hand its own proxy to every container. These call only their neighbours.
x-no-proxy: &no-proxy { NO_PROXY: "*", no_proxy: "*" }

x-all-settings: &all-settings { path: infra/settings/all.env, required: false }

x-listening: &listening
  SCRATCHWORK_HTTP_HOST: 0.0.0.0
  SECRETS_DIR: /secrets

x-traced: &traced
  <<: *listening
  OTEL_EXPORTER_OTLP_ENDPOINT: ${SCRATCHWORK_OTLP_ENDPOINT:-}

# start.js puts the password in place of {redis} or {postgres}.
x-redis-url: &redis-url "redis://:{redis}@redis:6379"
x-database-url: &database-url "postgres://scratchwork:{postgres}@postgres:5432/scratchwork"

services:
  init:
    <<: [*confined, *server-image]
    build: { context: ., dockerfile: infra/Dockerfile, target: server }
    restart: "no"
    command: [node, infra/container/init.js]
    network_mode: none
    healthcheck: { disable: true }
    environment:
      SECRETS_DIR: /vault
      SCRATCHWORK_AUTH_TOKEN_FILE: /tokens/tokens.json
      FIRST_PRINCIPAL: ${SCRATCHWORK_FIRST_PRINCIPAL:-admin}
    volumes:
      - tokens:/tokens
      - secrets:/vault/all
      - gateway-secrets:/vault/gateway
      - web-secrets:/vault/web
      - scratch-store-secrets:/vault/scratch-store
      - embedding-secrets:/vault/embedding
      - validation-secrets:/vault/validation
      - scene-ops-secrets:/vault/scene-ops
      - kernel-runner-secrets:/vault/kernel-runner
      - redis-secrets:/vault/redis
      - postgres-secrets:/vault/postgres
      - prometheus-secrets:/vault/prometheus

  gateway:
    <<: *server
    command: [node, infra/container/start.js, gateway]
    env_file: [*all-settings, { path: infra/settings/gateway.env, required: false }]
    environment:
      <<: *traced
      PORT: 8765
      SCRATCHWORK_ENABLE_STDIO: "false"
      SCRATCHWORK_ENABLE_AUTH: "true"
      SCRATCHWORK_ENABLE_METRICS: "true"
      SCRATCHWORK_AUTH_TOKEN_FILE: /tokens/tokens.json
      SCRATCHWORK_PUBLIC_URL: ${SCRATCHWORK_PUBLIC_URL:-}
      SCRATCHWORK_INTERNAL_URL: http://gateway:8765
      SCRATCHWORK_TRUSTED_PROXIES: ${SCRATCHWORK_TRUSTED_PROXIES:-loopback${SCRATCHWORK_PUBLIC_URL:+,uniquelocal}}
      SCRATCHWORK_REDIS_URL: *redis-url
      SCRATCHWORK_SCRATCH_STORE_ADDRESS: http://scratch-store:8771
      SCRATCHWORK_EMBEDDING_ADDRESS: http://embedding:8772
      SCRATCHWORK_VALIDATION_ADDRESS: http://validation:8773
      SCRATCHWORK_SCENE_OPS_ADDRESS: http://scene-ops:8774
      SCRATCHWORK_KERNEL_RUNNER_ADDRESS: http://kernel-runner:8775
      SCRATCHWORK_WEB_ADDRESS: http://web:8776
    # Tokens cross this port in plain text, so other machines come in through the proxy.
    ports: ["${SCRATCHWORK_PUBLISH:-127.0.0.1:8765}:8765"]
    networks: [edge, services, kernels, redis, telemetry]
    volumes: ["gateway-secrets:/secrets:ro", "tokens:/tokens"]
    depends_on:
      <<: *after-init
      redis: { condition: service_healthy }

  web:
    <<: *server
    command: [node, infra/container/start.js, web]
    env_file: [*all-settings, { path: infra/settings/web.env, required: false }]
    environment:
      <<: *traced
      PORT: 8776
    volumes: ["web-secrets:/secrets:ro"]

  scratch-store:
    <<: *server
    command: [node, infra/container/start.js, scratch-store]
    env_file: [*all-settings, { path: infra/settings/scratch-store.env, required: false }]
    environment:
      <<: *traced
      PORT: 8771
      SCRATCHWORK_STORAGE_DIR: /data
      SCRATCHWORK_EMBEDDING_ADDRESS: http://embedding:8772
      SCRATCHWORK_VALIDATION_ADDRESS: http://validation:8773
      SCRATCHWORK_PAD_STORE: postgres
      SCRATCHWORK_DATABASE_URL: *database-url
    networks: [services, database]
    # The pads that 0.2.0 kept in this volume are moved into PostgreSQL at the first start.
    volumes: ["scratch-store-secrets:/secrets:ro", "pads:/data"]
    depends_on:
      <<: *after-init
      postgres: { condition: service_healthy }
    # It does not listen during that move, which takes as long as the pads are many.
    healthcheck: { <<: *probed, start_period: 6h }

  embedding:
    <<: *server
    command: [node, infra/container/start.js, embedding]
    env_file: [*all-settings, { path: infra/settings/embedding.env, required: false }]
    environment:
      <<: *traced
      PORT: 8772
      XDG_CACHE_HOME: /cache
    volumes: ["embedding-secrets:/secrets:ro", "models:/cache"]

  validation:
    <<: *server
    command: [node, infra/container/start.js, validation]
    env_file: [*all-settings, { path: infra/settings/validation.env, required: false }]
    environment:
      <<: *traced
      PORT: 8773
    volumes: ["validation-secrets:/secrets:ro"]

  scene-ops:
    <<: *server
    command: [node, infra/container/start.js, scene-ops]
    env_file: [*all-settings, { path: infra/settings/scene-ops.env, required: false }]
    environment:
      <<: *traced
      PORT: 8774
      SCRATCHWORK_STORAGE_DIR: /data
      SCRATCHWORK_REDIS_URL: *redis-url
      SCRATCHWORK_DATABASE_URL: *database-url
    mem_limit: 4g
    networks: [services, redis, database]
    volumes: ["scene-ops-secrets:/secrets:ro", "scene-ops:/data"]
    depends_on:
      <<: *after-init
      redis: { condition: service_healthy }
      postgres: { condition: service_healthy }

  # Gives kernel-runner's user the notebooks of 0.2.0, which ran every service as user 1000.
  notebooks-init:
    <<: [*confined, *kernel-runner-image]
    restart: "no"
    user: "0:0"
    cap_add: [CHOWN, DAC_READ_SEARCH]
    # chown changes the top folder last, so a run that was cut short is repeated.
    command: [sh, -c, 'test "$$(stat -c %u /data)" = 10001 || chown -R -P 10001:10001 /data']
    network_mode: none
    healthcheck: { disable: true }
    volumes: ["notebooks:/data"]

  kernel-runner:
    <<: [*kernel-runner-image, *server]
    build:
      context: .
      dockerfile: infra/Dockerfile
      target: kernel-runner
      args: { SCRATCHWORK_KERNEL_PACKAGES: "${SCRATCHWORK_KERNEL_PACKAGES:-}" }
    command: [node, infra/container/start.js, kernel-runner]
    env_file: [*all-settings, { path: infra/settings/kernel-runner.env, required: false }]
    environment:
      <<: *listening
      PORT: 8775
      SCRATCHWORK_STORAGE_DIR: /data
      SCRATCHWORK_KERNEL_SANDBOX: bubblewrap
    # These are for all tenants together. By default each may use 4 GiB and 256 processes.
    mem_limit: 8g
    pids_limit: 4096
    networks: [kernels, packages]
    volumes: ["kernel-runner-secrets:/secrets:ro", "notebooks:/data"]
    depends_on:
      <<: *after-init
      notebooks-init: { condition: service_completed_successfully }
    security_opt:
      - no-new-privileges:true
      # Docker's default filter refuses new user namespaces, and its AppArmor profile refuses mounts in them.
      - seccomp=unconfined
      - apparmor=unconfined
      # The kernel mounts no new /proc while parts of the old one are masked. Podman's word is unmask=ALL.
      - ${SCRATCHWORK_UNMASK:-systempaths=unconfined}

  redis:
    <<: *confined
    image: redis:7.4-bookworm
    user: redis
    command: redis-server /secrets/redis.conf --bind 0.0.0.0 --port 6379 --dir /data --appendonly yes --appendfsync always --save ""
    networks: [redis]
    volumes: ["redis-secrets:/secrets:ro", "redis:/data"]
    depends_on: *after-init
    healthcheck:
      <<: *checked
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /secrets/redis) redis-cli -p 6379 ping | grep -q PONG"]

  postgres:
    <<: *confined
    image: pgvector/pgvector:pg17
    user: postgres
    # The search index is built in maintenance_work_mem, which parallel workers share through /dev/shm.
    command: postgres -h 0.0.0.0 -p 5432 -c shared_buffers=512MB -c maintenance_work_mem=512MB
    shm_size: 1g
    mem_limit: 3g
    environment:
      PGDATA: /var/lib/postgresql/data
      POSTGRES_USER: scratchwork
      POSTGRES_PASSWORD_FILE: /secrets/postgres
    networks: [database]
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    volumes: ["postgres-secrets:/secrets:ro", "postgres:/var/lib/postgresql/data"]
    depends_on: *after-init
    healthcheck:
      <<: *checked
      # Over TCP, since the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, scratchwork]

  proxy:
    <<: *confined
    profiles: [tls]
    image: ${COMPOSE_PROJECT_NAME}-proxy:0.3.0
    build: { context: ., dockerfile: infra/Dockerfile, target: proxy }
    pull_policy: never
    # Caddy's binary asks for it, and does not start without.
    cap_add: [NET_BIND_SERVICE]
    environment:
      SCRATCHWORK_PUBLIC_URL: ${SCRATCHWORK_PUBLIC_URL:-https://localhost}
      # Caddy may need an outbound proxy to get its certificate, but never to reach the gateway.
      NO_PROXY: gateway
    ports: ["80:80", "443:443"]
    networks: [edge]
    tmpfs: [/tmp, "/config:mode=1777"]
    volumes: ["certificates:/data"]
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:2019/config/"]

  collector:
    <<: *confined
    profiles: [telemetry]
    image: otel/opentelemetry-collector:0.135.0
    environment: *no-proxy
    networks: [services, telemetry]
    volumes: ["./infra/telemetry/collector.yml:/etc/otelcol/config.yaml:ro"]

  jaeger:
    <<: *confined
    profiles: [telemetry]
    image: jaegertracing/jaeger:2.10.0
    environment: { JAEGER_LISTEN_HOST: 0.0.0.0 }
    ports: ["127.0.0.1:16686:16686"]
    networks: [telemetry]

  prometheus:
    <<: *confined
    profiles: [telemetry]
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    networks: [telemetry]
    volumes:
      - prometheus-secrets:/secrets:ro
      - prometheus:/prometheus
      - ./infra/telemetry/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./infra/telemetry/alerts.yml:/etc/prometheus/alerts.yml:ro
    depends_on: *after-init
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    <<: *confined
    profiles: [telemetry]
    image: grafana/grafana:12.1.1
    environment:
      <<: *no-proxy
      # There is no account, and so no password to keep: whoever reaches the port may look.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/scratchwork.json
    ports: ["127.0.0.1:3000:3000"]
    networks: [telemetry]
    volumes: ["grafana:/var/lib/grafana", "./infra/telemetry/grafana:/etc/grafana/provisioning:ro"]
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  edge:
  # Open to the outside: the search model's download, the chat model, and exports to Excalidraw.
  services:
  telemetry:
  # Open to the outside, for install_packages. A sandbox has no network unless --kernel-network gives it this one.
  packages:
  kernels: { internal: true }
  redis: { internal: true }
  database: { internal: true }

volumes:
  pads:
  notebooks:
  scene-ops:
  redis:
  postgres:
  models:
  tokens:
  certificates:
  prometheus:
  grafana:
  secrets:
  gateway-secrets:
  web-secrets:
  scratch-store-secrets:
  embedding-secrets:
  validation-secrets:
  scene-ops-secrets:
  kernel-runner-secrets:
  redis-secrets:
  postgres-secrets:
  prometheus-secrets:
