FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN node bin/with-toolchain node infra/release/main.ts runtime

FROM node:24-bookworm-slim AS base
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
COPY --from=build /source/release/runtime /app
COPY --chmod=755 infra/container/scratchwork /usr/local/bin/scratchwork
USER 1000:1000
HEALTHCHECK CMD ["node", "infra/container/probe.js"]
CMD ["node", "infra/container/start.js", "gateway"]

FROM base AS kernel-runner
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap python3 python3-venv \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/release/runtime /app
ARG SCRATCHWORK_KERNEL_PACKAGES=""
ENV SCRATCHWORK_KERNEL_PACKAGES=$SCRATCHWORK_KERNEL_PACKAGES XDG_CACHE_HOME=/cache
USER 1000:1000
RUN PIP_NO_CACHE_DIR=1 node infra/container/build-python.js
HEALTHCHECK CMD ["node", "infra/container/probe.js"]
CMD ["node", "infra/container/start.js", "kernel-runner"]

FROM caddy:2.10-alpine AS proxy
RUN chown -R 1000:1000 /data /config
COPY --chmod=644 infra/Caddyfile /etc/caddy/Caddyfile
USER 1000:1000
