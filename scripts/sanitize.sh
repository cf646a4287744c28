#!/usr/bin/env bash
# Runs the tests under AddressSanitizer and UBSan, and those with threads under ThreadSanitizer.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/setup.sh"

# The program's own statuses are 0 to 2, so no test can take a finding for one.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export LSAN_OPTIONS="suppressions=$root/tests/lsan.supp print_suppressions=0"
export TSAN_OPTIONS="exitcode=99 halt_on_error=1 suppressions=$root/tests/tsan.supp"

folder=$root/build-asan
build_sanitized address,undefined puzzlemill_tests
run_tests --label-exclude outside

folder=$root/build-tsan
build_sanitized thread puzzlemill_tests
run_tests --tests-regex '^(Pipeline|Stop|Resume|Output|Progress|Play|Stream|Corpus)\.'
