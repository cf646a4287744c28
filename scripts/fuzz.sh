#!/usr/bin/env bash
# scripts/fuzz.sh [SECONDS [NAME...]] runs each fuzzer in tests/fuzz, or those named, for so long
# (default 300). Corpora, logs and findings stay in build-fuzz/.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

seconds=${1:-300}
names=("${@:2}")
((${#names[@]} > 0)) || mapfile -t names < <(basename -s _fuzzer.cpp "$root"/tests/fuzz/*_fuzzer.cpp)

install_packages clang-16 libclang-rt-16-dev
folder=$root/build-fuzz
CXX=clang++-16 build_sanitized address,undefined,fuzzer-no-link "${names[@]/%/_fuzzer}"

cd "$folder"
status=0
for name in "${names[@]}"; do
  mkdir -p "corpus/$name"
  split -l 1 "$root/data/sample.ndjson" "corpus/$name/sample-"
  cp "$root/data/sample.ndjson" "$root/data/orchard.txt" "$root"/data/themes/* "corpus/$name/"
  "tests/fuzz/${name}_fuzzer" "corpus/$name" -dict="$root/tests/fuzz/tokens.dict" -max_len=1024 \
    -timeout=10 -max_total_time="$seconds" -artifact_prefix="$name-" 2>"$name.log" || status=1
  echo "$name: $(tail -n 1 "$name.log")"
done
exit $status
