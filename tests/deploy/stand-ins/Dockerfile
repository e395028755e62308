# Stand-ins for the official images, for a machine that reaches Debian and conda-forge but no image registry.
# Each has the programs, users and folders of the official one that docker-compose.yml relies on.

FROM localhost/stand-in-debian AS debian
# A machine behind a package mirror may trust an authority that Debian does not.
COPY authorities.crt /opt/authorities.crt
ENV SSL_CERT_FILE=/opt/authorities.crt NODE_EXTRA_CA_CERTS=/opt/authorities.crt PIP_CERT=/opt/authorities.crt
ENV PATH=/opt/conda/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

FROM debian AS conda
COPY micromamba /usr/local/bin/
ENV MAMBA_SSL_VERIFY=/opt/authorities.crt
ARG PACKAGES
RUN micromamba create --yes --quiet --root-prefix /tmp/mamba --prefix /opt/conda --always-copy \
  --override-channels --channel conda-forge $PACKAGES && rm -rf /tmp/mamba

FROM debian AS node
COPY --from=conda /opt/conda /opt/conda
RUN useradd --uid 1000 --create-home node

FROM debian AS redis
RUN apt-get update && apt-get install -y --no-install-recommends redis-server && install -d -o redis -g redis /data

FROM debian AS postgres
COPY --from=conda /opt/conda /opt/conda
COPY --chmod=755 start-postgres /usr/local/bin/
RUN useradd --uid 999 --user-group postgres && install -d -m 1777 -o postgres -g postgres /var/lib/postgresql/data
STOPSIGNAL SIGINT
ENTRYPOINT ["start-postgres"]

FROM debian AS caddy
COPY --from=conda /opt/conda /opt/conda
RUN apt-get update && apt-get install -y --no-install-recommends wget && mkdir -p /data/caddy /config/caddy /etc/caddy
ENV XDG_DATA_HOME=/data XDG_CONFIG_HOME=/config
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile", "--adapter", "caddyfile"]
