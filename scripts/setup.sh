#!/usr/bin/env bash
# Sourced by the other scripts: installs what is missing, and builds. It talks on standard error
# only, so that standard output stays the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=$root/build

# Installs those of the Debian packages that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "No apt here, so nothing is installed. The build needs the equivalents of: $*" >&2
    return
  fi
  local package missing=() sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}" >&2
  {
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null
}

# Builds some targets in $folder. CMAKE_ARGS may hold further arguments for CMake.
build() {
  install_packages g++ cmake ninja-build pkg-config libtbb-dev libsimdjson-dev libhwy-dev \
    libutf8proc-dev libcli11-dev zlib1g-dev libzstd-dev \
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev zstd
  local arguments
  read -ra arguments <<<"${CMAKE_ARGS:-}"
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    arguments+=(-G Ninja)
  fi
  if ((${#arguments[@]} > 0)) || [[ ! -f $folder/cmake_install.cmake ]]; then
    cmake -S "$root" -B "$folder" --log-level=WARNING "${arguments[@]}" >&2 </dev/null
  fi
  cmake --build "$folder" --parallel "$(nproc)" --target "$@" </dev/null |
    { grep --line-buffered -v '^ninja: no work to do\|Re-checking globbed' || true; } >&2
}

# The first argument goes to -fsanitize=, and the rest are targets.
build_sanitized() {
  CMAKE_ARGS="-DCMAKE_BUILD_TYPE=None -DPUZZLEMILL_BENCHMARKS=OFF -DPUZZLEMILL_SANITIZE=$1" \
    build "${@:2}"
}

run_tests() {
  ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}
