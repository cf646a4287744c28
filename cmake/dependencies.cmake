find_package(TBB REQUIRED)
find_package(simdjson REQUIRED)
find_package(hwy REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)

# Not every distribution ships CMake files for these two.
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

set(puzzlemill_dependencies
    TBB::tbb simdjson::simdjson hwy::hwy ZLIB::ZLIB PkgConfig::utf8proc PkgConfig::zstd)
