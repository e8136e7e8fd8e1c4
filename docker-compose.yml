# `docker compose up` serves plain HTTP on port 80.
# For HTTPS, put EUCHRE_PUBLIC_URL=https://your.domain in .env. See docs/hosting.md.

x-euchre: &euchre
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  environment:
    DATABASE_URL: postgresql:///euchre?host=/run/postgresql&user=euchre
    REDIS_URL: redis://redis:6379
    EUCHRE_TRUST_PROXY: "on"
    EUCHRE_PUBLIC_URL: ${EUCHRE_PUBLIC_URL:-}
    EUCHRE_TIME_ZONE: ${EUCHRE_TIME_ZONE:-UTC}
    EUCHRE_METRICS_TOKEN: ${EUCHRE_METRICS_TOKEN:-}
    EUCHRE_ADMIN: ${EUCHRE_ADMIN:-off}
    # Left empty, one key is generated in the volume that the processes share.
    EUCHRE_SECRET_KEY: ${EUCHRE_SECRET_KEY:-}
  volumes:
    - data:/data
    - postgres-socket:/run/postgresql
  networks: [inside, outside] # outside only to reach the browsers' push services
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-web: &web
  <<: *euchre
  command: [euchre, serve, --no-worker]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 5s
    timeout: 10s
    start_period: 30m # an upgrade may first have a large database to migrate

services:
  web1: *web
  web2: *web

  worker:
    <<: *euchre
    command: [euchre, worker, --metrics-host, 0.0.0.0, --metrics-port, "8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/metrics')"]
      interval: 5s
      timeout: 10s
      start_period: 30m

  postgres:
    image: postgres:17-alpine
    # A failed statement may hold cards, so it is kept out of the log.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    restart: unless-stopped
    # It has no network, and so needs no password: only a container that mounts its socket can reach it.
    network_mode: none
    environment:
      POSTGRES_USER: euchre
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/run/postgresql
    healthcheck:
      # Not by the socket, which also answers while the database is first being made.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, euchre]
      interval: 2s
      start_period: 60s

  redis:
    image: redis:7-alpine
    # It only passes messages on, so it keeps nothing.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    networks: [inside]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

  proxy:
    image: caddy:2-alpine
    working_dir: /etc/caddy
    command: [sh, proxy.sh]
    restart: unless-stopped
    environment:
      EUCHRE_PUBLIC_URL: ${EUCHRE_PUBLIC_URL:-}
      EUCHRE_HTTP_PORT: ${EUCHRE_HTTP_PORT:-80}
      EUCHRE_HTTPS_PORT: ${EUCHRE_HTTPS_PORT:-443}
    ports:
      - "${EUCHRE_HTTP_PORT:-80}:80"
      - "${EUCHRE_HTTPS_PORT:-443}:443"
      - "${EUCHRE_HTTPS_PORT:-443}:443/udp" # HTTP/3
    volumes:
      - ./deploy:/etc/caddy:ro
      - certificates:/data
    networks: [inside, outside]
    depends_on:
      web1: { condition: service_healthy }
      web2: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s

networks:
  inside: { internal: true }
  outside:

volumes:
  certificates:
  data:
  postgres:
  postgres-socket:
