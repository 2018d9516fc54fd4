#!/usr/bin/env bash
# mariadb.sh PORT
set -euo pipefail
port=$1
mkdir data
server=(
  "$SERVERS/usr/sbin/mariadbd" --no-defaults --user="$(id -un)" --basedir="$SERVERS/usr"
  --datadir="$PWD/data" --tmpdir="$PWD" --innodb-log-file-size=8M --debug-no-sync
  --innodb-flush-log-at-trx-commit=0
)

# mariadb-install-db would need the client's package too.
{
  printf '%s;\n' "CREATE DATABASE idemsim" "CREATE DATABASE mysql" "USE mysql"
  cat "$SERVERS/usr/share/mysql/mysql_system_tables.sql"
} | "${server[@]}" --bootstrap
echo "GRANT ALL ON idemsim.* TO idemsim@'127.0.0.1' IDENTIFIED BY '$PASSWORD';" >user.sql

exec "${server[@]}" --bind-address=127.0.0.1 --port="$port" --socket="$PWD/socket" \
  --skip-name-resolve --init-file="$PWD/user.sql"
