#!/usr/bin/env bash
# postgresql.sh PORT
set -euo pipefail
port=$1
installation=$SERVERS
as_owner=()
mkdir -m 700 cluster
echo "$PASSWORD" >cluster/password

# PostgreSQL refuses to run as root, and another user may be unable to reach the checkout.
if ((EUID == 0)); then
  installation=$PWD
  (cd "$SERVERS" && cp -r --parents usr/{lib,share}/postgresql "$installation")
  chown -R nobody cluster usr
  chmod a+x .
  as_owner=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi

cd cluster
programs=$installation/usr/lib/postgresql/15/bin
"${as_owner[@]}" "$programs/initdb" --pgdata=data --username=idemsim --pwfile=password \
  --auth=scram-sha-256 --no-locale --no-sync --no-instructions
exec "${as_owner[@]}" "$programs/postgres" -D data -h 127.0.0.1 -p "$port" \
  -c unix_socket_directories= -c fsync=off -c jit=off
