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
export RABBITMQ_NODENAME=idemsim@localhost RABBITMQ_DIST_PORT=$distribution_port RABBITMQ_LOGS=-
export RABBITMQ_CONFIG_FILE=$PWD/rabbitmq.conf RABBITMQ_CONFIG_FILES=$PWD/conf.d
export RABBITMQ_ADVANCED_CONFIG_FILE=$PWD/advanced.config RABBITMQ_CONF_ENV_FILE=$PWD/env.conf
export RABBITMQ_ENABLED_PLUGINS_FILE=$PWD/plugins
export RABBITMQ_MNESIA_BASE=$PWD/data RABBITMQ_LOG_BASE=$PWD/logs

epmd -address 127.0.0.1 &
# What rabbitmq-server runs. That script fails if the checkout's path has a space in it.
installations=("$SERVERS"/usr/lib/rabbitmq/lib/rabbitmq_server-*)
export RABBITMQ_HOME=${installations[0]} ERL_LIBS=${installations[0]}/plugins
# Idle schedulers spin unless told not to, which starves a small machine.
exec erl -noinput -boot start_sasl -s rabbit boot +sbwt none +sbwtdcpu none +sbwtdio none \
  -syslog logger '[]' -syslog syslog_error_logger false
