#!/usr/bin/env bash
# Runs the benchmarks, for some minutes, and rewrites the figures in docs/performance.md.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

hyperscan=libvectorscan-dev
[[ $(uname -m) != x86_64 ]] || hyperscan=libhyperscan-dev
install_packages python3 wamerican "$hyperscan"
CMAKE_ARGS=-DPUZZLEMILL_BENCHMARKS=ON build puzzlemill_bench
"$root/build/bench/puzzlemill_bench" --benchmark_min_time=0.01 --benchmark_format=json |
  tee "$folder/bench.json" | python3 "$root/bench/report.py"
