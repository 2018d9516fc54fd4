#!/usr/bin/env bash
# nginx.sh PORT DIRECTIVES BACKEND_PORT...
set -euo pipefail
port=$1 directives=$2
shift 2

cat >nginx.conf <<END
daemon off;
pid pid;
error_log stderr info;
events {}
http {
  $(printf '%s_temp_path temp; ' client_body fastcgi proxy scgi uwsgi)
  log_format tries '\$upstream_addr';
  access_log requests tries;
  upstream backends { $(printf 'server 127.0.0.1:%s max_fails=0; ' "$@") }
  server {
    listen 127.0.0.1:$port;
    location / { proxy_pass http://backends; $directives }
  }
}
END
exec "$SERVERS/usr/sbin/nginx" -p "$PWD" -c nginx.conf -e stderr
