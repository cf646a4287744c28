# What the library links. The installed package includes this file too, since the library is static.
find_package(TBB REQUIRED)
find_package(simdjson REQUIRED)
find_package(hwy REQUIRED)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
# Not every distribution ships CMake files for these two.
find_package(PkgConfig REQUIRED)
pkg_check_modules(puzzlemill_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(puzzlemill_zstd REQUIRED IMPORTED_TARGET libzstd)
