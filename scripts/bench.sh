#!/usr/bin/env bash
# Runs the benchmarks, for some minutes, and rewrites the figures in docs/performance.md.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

hyperscan=libvectorscan-dev
[[ $(uname -m) != x86_64 ]] || hyperscan=libhyperscan-dev
install_packages python3 wamerican libbenchmark-dev "$hyperscan"
CMAKE_ARGS=-DPUZZLEMILL_BENCHMARKS=ON build puzzlemill puzzlemill_bench
"$folder/bench/puzzlemill_bench" --benchmark_min_time=0.01 --benchmark_format=json >"$folder/bench.json"
tracery=()
if command -v npm >/dev/null; then
  npm install --silent --prefix "$folder/tracery" tracery-grammar@2.8.4
  tracery=("$folder/tracery/node_modules/tracery-grammar")
else
  echo "Found no npm, so Tracery is not timed." >&2
fi
python3 "$root/bench/stories.py" "$folder/puzzlemill" "${tracery[@]}" >"$folder/bench-stories.json"
python3 "$root/bench/printing.py" "$folder/puzzlemill" >"$folder/bench-printing.json"
reports=("$folder/bench.json" "$folder/bench-stories.json" "$folder/bench-printing.json")
if command -v micromamba >/dev/null; then
  install_wheel
  "$wheel_bin/python" "$root/bench/module.py" "$wheel_bin/puzzlemill" >"$folder/bench-module.json"
  reports+=("$folder/bench-module.json")
else
  echo "Found no micromamba, so the Python module is not timed." >&2
fi
python3 "$root/bench/report.py" "${reports[@]}"
"$folder/puzzlemill" compare --sweep size=8,16,32,64,128,256 --sweep word-count=5,500 \
  --plot "$root/docs/strategies.svg" -o "$folder/bench-strategies.txt"
