# For machines without apt. scripts/run.sh and scripts/test.sh make this environment in .conda/.
name: puzzlemill
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.22
  - ninja
  - pkg-config
  - tbb-devel
  - simdjson
  - libhwy
  - libutf8proc
  - fmt
  - libiconv
  - cli11
  - zlib
  - zstd
  - xz
  - bzip2
  - xxhash
  - gmp
  - libpng
  - icu
  - libxml2-devel
  - cmark-gfm
  - pango
  - glib
  - expat
  - xorg-xorgproto
  - fonts-conda-forge
  # For the tests and the benchmarks.
  - gtest
  - gmock
  - rapidcheck
  - benchmark
  - pybind11
  - pytest
  - ccache
  - jsonschema
  - distributed
  - jq
  - parallel
  - poppler
