#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs the tests. Arguments go to ctest.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

install_test_libraries
install_packages libbenchmark-dev python3-dev pybind11-dev python3-pytest
everything="-DPUZZLEMILL_TESTS=ON -DPUZZLEMILL_BENCHMARKS=ON -DPUZZLEMILL_MODULE=ON"
CMAKE_ARGS="$everything ${CMAKE_ARGS:-}" build all
run_tests "$@"
