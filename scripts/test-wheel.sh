#!/usr/bin/env bash
# Builds a wheel, installs it beside conda-forge's table libraries, and runs the Python tests on it.
# Debian has none of those libraries. It needs micromamba. Arguments go to pytest.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

install_wheel
PUZZLEMILL=$wheel_bin/puzzlemill "$wheel_bin/python" -B -m pytest "$root/tests/python" "$@"
