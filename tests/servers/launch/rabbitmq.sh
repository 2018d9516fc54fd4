#!/usr/bin/env bash
# rabbitmq.sh PORT EPMD_PORT DISTRIBUTION_PORT ACK_TIMEOUT_MS
set -euo pipefail
port=$1 epmd_port=$2 distribution_port=$3 ack_timeout=$4

cat >rabbitmq.conf <<END
listeners.tcp.only = 127.0.0.1:$port
default_user = idemsim
default_pass = $PASSWORD
consumer_timeout = $ack_timeout
END
# Timeouts are looked for once a tick, which is a minute by default.
echo '[{rabbit, [{channel_tick_interval, 100}]}].' >advanced.config

export ERL_ROOTDIR=$SERVERS/usr/lib/erlang
export PATH=$ERL_ROOTDIR/bin:$PATH
export ERL_EPMD_PORT=$epmd_port
# An epmd that Erlang starts is a daemon, and would outlive the test.
export ERL_FLAGS='-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}'
# Idle schedulers spin by default, which starves a small machine.
export RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS='+sbwt none +sbwtdcpu none +sbwtdio none'
export RABBITMQ_NODENAME=idemsim@localhost RABBITMQ_DIST_PORT=$distribution_port RABBITMQ_LOGS=-
export RABBITMQ_CONFIG_FILE=$PWD/rabbitmq.conf RABBITMQ_CONFIG_FILES=$PWD/conf.d
export RABBITMQ_ADVANCED_CONFIG_FILE=$PWD/advanced.config RABBITMQ_CONF_ENV_FILE=$PWD/env.conf
export RABBITMQ_ENABLED_PLUGINS_FILE=$PWD/plugins
export RABBITMQ_MNESIA_BASE=$PWD/data RABBITMQ_LOG_BASE=$PWD/logs

epmd -address 127.0.0.1 &
exec "$SERVERS/usr/lib/rabbitmq/bin/rabbitmq-server"
