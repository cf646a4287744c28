#!/usr/bin/env bash
# Sourced by the other scripts: installs what is missing, and builds. It talks on standard error
# only, so that standard output stays the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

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

# Builds some targets in build/. CMAKE_ARGS may hold further arguments for CMake.
build() {
  install_packages g++ cmake ninja-build pkg-config libtbb-dev libsimdjson-dev libhwy-dev \
    libutf8proc-dev libcli11-dev zlib1g-dev libzstd-dev \
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
  local arguments
  read -ra arguments <<<"${CMAKE_ARGS:-}"
  if [[ ! -f $root/build/CMakeCache.txt ]]; then
    arguments+=(-G Ninja)
  fi
  if ((${#arguments[@]} > 0)) || [[ ! -f $root/build/cmake_install.cmake ]]; then
    cmake -S "$root" -B "$root/build" --log-level=WARNING "${arguments[@]}" >&2 </dev/null
  fi
  cmake --build "$root/build" --parallel "$(nproc)" --target "$@" </dev/null |
    { grep --line-buffered -v '^ninja: no work to do\|Re-checking globbed' || true; } >&2
}
