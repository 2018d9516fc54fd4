#!/usr/bin/env bash
# keeper.sh FOLDER COMMAND...
# Runs a server in FOLDER until standard input closes, which it does however the test ends. Then
# stops all that the server started, and removes FOLDER.
set -u
folder=$1
shift
cd "$folder" || exit

set -m # Gives the server a process group of its own.
(
  trap : TERM # So that this shell outlives the server, and collects it.
  "$@"
  echo "The server exited with status $?."
  touch exited
) </dev/null >log 2>&1 &
group=$!
set +m

trap : HUP INT TERM
cat >/dev/null

kill -TERM -- "-$group"
for _ in {1..200}; do
  kill -0 -- "-$group" || break
  sleep 0.05
done
kill -KILL -- "-$group"
rm -rf "$folder"
