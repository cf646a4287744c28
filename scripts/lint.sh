#!/usr/bin/env bash
# Checks the format and lints all code, or only the C++ files given. Run scripts/test.sh first.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"
cd "$root"

install_packages clang-format-16 clang-tidy-16 shellcheck flake8 mypy python3 jq
mapfile -t sources < <(find src include python tests bench -name '*.cpp' -o -name '*.hpp')
(($# == 0)) || sources=("$@")

clang-format-16 --dry-run --Werror "${sources[@]}"
shellcheck --external-sources scripts/*.sh .ci/run
python=(python/puzzlemill bench/*.py scripts/*.py scripts/puzzlemill-dask)
/usr/bin/flake8 --max-line-length 100 "${python[@]}" tests/scripts tests/python
/usr/bin/mypy --strict --cache-dir build/mypy --config-file scripts/mypy.ini "${python[@]}"
scripts/check-includes.py

# The build compiles many files as one, and linting those is much quicker too.
if (($# == 0)); then
  mapfile -t sources < <(jq -r '.[].file' build/compile_commands.json)
fi
# One SIMD target is enough here: the others are the same source.
printf '%s\n' "${sources[@]}" | grep -v '\.hpp$' |
  xargs -P "$(nproc)" -n 1 clang-tidy-16 -p build --quiet \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Qunused-arguments \
    --extra-arg=-DHWY_COMPILE_ONLY_STATIC 2>&1 |
  { grep -v ' generated\.$' || true; }
