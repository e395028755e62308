# Each install sees only the files that list its packages, so a change of source repeats none of them.

FROM node:24-bookworm AS manifests
WORKDIR /source
COPY . .
RUN mkdir /manifests \
  && find . \( -name package.json -o -name 'pnpm-*.yaml' \) -exec cp --parents --target-directory /manifests {} +

FROM node:24-bookworm AS tools
ENV CI=true TURBO_TELEMETRY_DISABLED=1
WORKDIR /source
COPY --from=manifests /manifests .
RUN npm install --global --allow-scripts=pnpm "$(node --print 'require("./package.json").packageManager')" \
  && pnpm install --frozen-lockfile --ignore-scripts

FROM tools AS build
COPY . .
RUN --mount=type=cache,target=/source/.turbo pnpm build && node infra/release/main.ts images

FROM tools AS server-packages
WORKDIR /app
COPY --from=build /source/release/images/server/manifests .
COPY bin/lib/trim.js /tmp/
RUN pnpm install --frozen-lockfile --prefer-offline && node /tmp/trim.js

FROM tools AS kernel-runner-packages
WORKDIR /app
COPY --from=build /source/release/images/kernel-runner/manifests .
COPY bin/lib/trim.js /tmp/
RUN pnpm install --frozen-lockfile --prefer-offline && node /tmp/trim.js

FROM node:24-bookworm-slim AS base
# The tag follows Node's releases, but a copy that was pulled long ago does not.
RUN node --eval 'if (!require("node:http").setGlobalProxyFromEnv) throw "Node 24.14 or later is needed. Build with --pull."'
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
# A new volume takes its owner and its content from the folder that it is mounted on, so none lies in another.
RUN install -d -o node -g node /data /cache /tokens /secrets /vault/all \
  /vault/gateway /vault/web /vault/scratch-store /vault/embedding /vault/validation \
  /vault/scene-ops /vault/kernel-runner /vault/redis /vault/postgres /vault/prometheus
WORKDIR /app
ENTRYPOINT []

# The gateway, web, and every service but kernel-runner.
FROM base AS server
COPY --from=server-packages /app /app
COPY --chmod=755 infra/container/scratchwork /usr/local/bin/scratchwork
COPY --from=build /source/release/images/server/code /app
USER 1000:1000
HEALTHCHECK CMD ["node", "infra/container/probe.js"]
CMD ["node", "infra/container/start.js", "gateway"]

FROM base AS kernel-runner
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap python3 python3-venv \
  && rm -rf /var/lib/apt/lists/*
# Linux counts processes against RLIMIT_NPROC by user, across containers. With a user of their own, tenants'
# processes and those of the other services do not use up each other's count.
RUN useradd --uid 10001 --user-group kernels && chown kernels:kernels /data
COPY --chmod=644 apps/kernel-runner/src/python/requirements.txt /opt/
ARG SCRATCHWORK_KERNEL_PACKAGES=""
ENV SCRATCHWORK_PYTHON=/opt/python/bin/python
# Most kernels register themselves when installed, but not the one for bash.
RUN echo "$SCRATCHWORK_KERNEL_PACKAGES" | tr , '\n' >> /opt/requirements.txt \
  && python3 -m venv /opt/python \
  && /opt/python/bin/pip install --no-cache-dir --disable-pip-version-check --requirement /opt/requirements.txt \
  && if /opt/python/bin/pip show --quiet bash_kernel 2>/dev/null; then \
    /opt/python/bin/python -m bash_kernel.install --sys-prefix; \
  fi
COPY --from=kernel-runner-packages /app /app
COPY --from=build /source/release/images/kernel-runner/code /app
USER 10001:10001
HEALTHCHECK CMD ["node", "infra/container/probe.js"]
CMD ["node", "infra/container/start.js", "kernel-runner"]

FROM caddy:2.10-alpine AS proxy
RUN chown -R 1000:1000 /data /config
COPY --chmod=644 infra/Caddyfile /etc/caddy/Caddyfile
COPY --chmod=755 infra/container/start-proxy /usr/local/bin/
USER 1000:1000
CMD ["start-proxy", "run", "--config", "/etc/caddy/Caddyfile"]
