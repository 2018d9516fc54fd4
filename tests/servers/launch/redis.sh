#!/usr/bin/env bash
set -euo pipefail
exec "$SERVERS/usr/bin/redis-server" --port 0 --unixsocket socket --save ""
