#!/usr/bin/env bash
# Sourced by the other scripts: installs what is missing, and builds. It talks on standard error
# only, so that standard output stays the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
folder=$root/build

has_apt() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

# Without apt, or with PUZZLEMILL_CONDA=1, everything comes from environment.yml.
conda=
if [[ -n ${PUZZLEMILL_CONDA:-} ]] || ! has_apt; then
  conda=$(type -P micromamba conda | head -n 1) || true
  conda=${conda:-${MAMBA_EXE:-${CONDA_EXE:-}}}
fi

make_conda_environment() {
  cmp -s "$root/environment.yml" "$root/.conda/environment.yml" && return
  echo "Installing from conda-forge into $root/.conda" >&2
  rm -rf "$root/.conda"
  "$conda" env create --yes --quiet --prefix "$root/.conda" --file "$root/environment.yml" \
    >&2 </dev/null
  cp "$root/environment.yml" "$root/.conda/"
}

# Runs a command where the tools are.
tool() {
  case ${conda##*/} in
    '') "$@" ;;
    conda) "$conda" run --no-capture-output --prefix "$root/.conda" "$@" ;;
    *) "$conda" run --prefix "$root/.conda" "$@" ;;
  esac
}

# Installs those of the Debian packages that are missing.
install_packages() {
  if [[ -n $conda ]]; then
    make_conda_environment
    return
  elif ! has_apt; then
    echo "Found no apt, micromamba or conda. This needs the equivalents of: $*" >&2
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

install_libraries() {
  install_packages g++ cmake ninja-build pkg-config libtbb-dev libsimdjson-dev libhwy-dev \
    libutf8proc-dev libfmt-dev libcli11-dev zlib1g-dev libzstd-dev \
    libicu-dev libxml2-dev libcmark-gfm-dev libcmark-gfm-extensions-dev \
    liblzma-dev libbz2-dev libxxhash-dev libgmp-dev libpng-dev \
    libpango1.0-dev fonts-noto-core fonts-dejavu-core fonts-wqy-microhei
}

install_test_libraries() { install_packages libgtest-dev libgmock-dev librapidcheck-dev; }

# One for each core, as far as memory allows: a compiler takes up to 1.7 GB.
compilers_at_once() {
  awk -v cores="$(nproc)" '/^MemTotal/ { fit = int($2 / 1700000)
    print (fit > cores ? cores : fit > 1 ? fit : 1) }' /proc/meminfo
}

# Builds some targets in $folder. CMAKE_ARGS may hold further arguments for CMake.
build() {
  install_libraries
  local arguments
  read -ra arguments <<<"${CMAKE_ARGS:-}"
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    # Each script turns on what it needs beyond the program.
    arguments=(-G Ninja -DPUZZLEMILL_TESTS=OFF -DPUZZLEMILL_BENCHMARKS=OFF "${arguments[@]}")
    if [[ -n $conda ]]; then
      arguments+=("-DCMAKE_PREFIX_PATH=$root/.conda")
    elif has_apt; then
      arguments+=(-DPUZZLEMILL_PYTHON=/usr/bin/python3) # Debian's Dask is for Debian's Python.
    fi
  fi
  if ((${#arguments[@]} > 0)) || [[ ! -f $folder/cmake_install.cmake ]]; then
    tool cmake -S "$root" -B "$folder" --log-level=WARNING "${arguments[@]}" >&2 </dev/null
  fi
  tool cmake --build "$folder" --parallel "$(compilers_at_once)" --target "$@" </dev/null |
    { grep --line-buffered -v '^ninja: no work to do\|Re-checking globbed' || true; } >&2
}

# The first argument goes to -fsanitize=, and the rest are targets.
build_sanitized() {
  install_test_libraries
  CMAKE_ARGS="-DCMAKE_BUILD_TYPE=None -DPUZZLEMILL_TESTS=ON -DPUZZLEMILL_SANITIZE=$1" \
    build "${@:2}"
}

run_tests() {
  install_packages zstd xz-utils bzip2 jq parallel python3-distributed python3-jsonschema dpkg-dev file \
    poppler-utils
  tool ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

# Builds a wheel, and installs it with conda-forge's table libraries. Their Python is in $wheel_bin.
wheel_bin=$root/build/wheel/environment/bin
install_wheel() {
  local wheels=$root/build/wheel
  install_libraries
  [[ -d $wheel_bin ]] ||
    micromamba create --yes --quiet --prefix "$wheels/environment" -c conda-forge \
      pip scikit-build-core pybind11 pytest pyarrow polars python-duckdb pandas datasets
  rm -f "$wheels"/*.whl
  tool "$wheel_bin/python" -m pip wheel --quiet --no-index --no-build-isolation \
    --config-settings "build-dir=$wheels/build" --wheel-dir "$wheels" "$root"
  "$wheel_bin/python" -m pip install --quiet --no-index --force-reinstall \
    --root-user-action=ignore "$wheels"/*.whl
}
