#!/bin/sh
# Starts Caddy on ports 80 and 443 whatever port EUCHRE_PUBLIC_URL names, since Compose publishes only those two.
set -eu

url=$(echo "${EUCHRE_PUBLIC_URL:-http://}" | tr -d ' ' | tr '[:upper:]' '[:lower:]')
scheme=${url%%://*}
place=${url#*://}
place=${place%%/*}
case $place in
  *:*[0-9]) host=${place%:*} port=${place##*:} ;;
  *) host=$place port= ;;
esac

if [ "$scheme" = https ]; then
  setting=EUCHRE_HTTPS_PORT published=$EUCHRE_HTTPS_PORT
else
  setting=EUCHRE_HTTP_PORT published=$EUCHRE_HTTP_PORT
fi
if [ -n "$port" ] && [ "$port" != "${published##*:}" ]; then
  echo "EUCHRE_PUBLIC_URL names port $port, and port $published is published." \
    "Put $setting=$port in .env, unless a router forwards one to the other." >&2
fi

export SITE_SCHEME="$scheme" SITE_HOST="$host" SITE_PORT="${port:-443}" SITE_URL="$scheme://$place"
exec caddy run --config Caddyfile
