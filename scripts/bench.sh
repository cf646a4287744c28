#!/usr/bin/env bash
# Runs the benchmarks, for a few minutes, and rewrites the figures in docs/performance.md.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

hyperscan=libvectorscan-dev
[[ $(uname -m) != x86_64 ]] || hyperscan=libhyperscan-dev
install_packages python3 "$hyperscan"
CMAKE_ARGS=-DPUZZLEMILL_BENCHMARKS=ON build puzzlemill_bench
"$root/build/bench/puzzlemill_bench" --benchmark_min_time=0.03 --benchmark_repetitions=12 \
  --benchmark_enable_random_interleaving=true --benchmark_format=json |
  python3 "$root/bench/report.py"
