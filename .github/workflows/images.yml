name: Images

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  COMPOSE_PROFILES: tls,telemetry
  SCRATCHWORK_PUBLIC_URL: https://localhost
  SCRATCHWORK_OTLP_ENDPOINT: http://collector:4318

jobs:
  smoke:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ^24.14

      - name: Allow the user namespaces that bubblewrap needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Build and start
        run: |
          docker build --check --file infra/Dockerfile .
          docker compose up --detach --wait --wait-timeout 300

      - name: Use every service, through the TLS proxy
        run: |
          SCRATCHWORK_TOKEN=$(docker compose exec -T gateway cat /tokens/first-token)
          echo "::add-mask::$SCRATCHWORK_TOKEN"
          export SCRATCHWORK_TOKEN
          node bin/with-toolchain node --version
          docker compose exec -T proxy cat /data/caddy/pki/authorities/local/root.crt > "$RUNNER_TEMP/root.crt"
          NODE_EXTRA_CA_CERTS=$RUNNER_TEMP/root.crt node tests/deploy/smoke.ts https://localhost
          docker compose exec -T gateway scratchwork token list

      - name: No container runs as root
        run: |
          for container in $(docker compose ps --quiet); do
            pid=$(docker inspect --format '{{.State.Pid}}' "$container")
            test "$(ps -o uid= -p "$pid")" -ne 0
          done

      - name: kernel-runner reaches the gateway and none of the stores
        run: |
          reaches() {
            container=$(docker compose ps --quiet "$1")
            for address in $(docker inspect --format '{{range .NetworkSettings.Networks}}{{.IPAddress}} {{end}}' "$container"); do
              docker compose exec -T kernel-runner timeout 3 bash -c "echo > /dev/tcp/$address/$2" && return 0
            done
            return 1
          }
          reaches gateway 8765
          if reaches redis 6379 || reaches postgres 5432 || reaches scratch-store 8771 || reaches scene-ops 8774; then
            exit 1
          fi

      - name: Metrics, traces and the dashboard arrive
        run: |
          eventually() {
            for _ in $(seq 30); do
              curl --silent --fail "$1" | jq --exit-status "$2" && return 0
              sleep 3
            done
            return 1
          }
          eventually 'http://127.0.0.1:9090/api/v1/query?query=scratchwork_ops_total' '.data.result | length > 0'
          eventually http://127.0.0.1:16686/api/services '.data | any(contains("scratch-store"))'
          eventually http://127.0.0.1:3000/api/dashboards/uid/scratchwork '.dashboard.panels | length > 0'

      - name: Logs
        if: failure()
        run: docker compose logs
