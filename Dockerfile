FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
# Installing the package builds the page, which is all that Node is for.
COPY --from=node /usr/local /opt/node
COPY . /source
RUN python -m venv /opt/euchre \
    && PATH="/opt/node/bin:$PATH" /opt/euchre/bin/pip install --no-cache-dir /source

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 euchre && install -d -o euchre -g euchre -m 700 /data
COPY --from=build /opt/euchre /opt/euchre
# Sharp is compiled for the machine that it runs on, at the first start, and kept in /data/cache.
ENV PATH="/opt/euchre/bin:$PATH" EUCHRE_DATA_DIR=/data NUMBA_CACHE_DIR=/data/cache
USER euchre
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=30m \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["euchre", "serve"]
