#!/usr/bin/env bash
# Installs what is missing, builds puzzlemill, and runs it: on the sample jobs, or as the arguments
# say.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

build puzzlemill
(($# > 0)) || set -- run "$root/data/sample.ndjson"
exec "$root/build/puzzlemill" "$@"
