#!/usr/bin/env bash
# chromedriver.sh PORT
set -euo pipefail
# The browsers keep their profiles in the folder that is removed afterwards.
TMPDIR=$PWD exec chromedriver --port="$1"
