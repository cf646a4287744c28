cmake_minimum_required(VERSION 3.22...3.25)
project(puzzlemill VERSION 1.1.0 LANGUAGES CXX DESCRIPTION "A batch engine for word puzzles")

option(PUZZLEMILL_PROGRAM "Build the program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLEMILL_TESTS "Build the tests, which need the program" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLEMILL_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLEMILL_MODULE "Build the Python module" OFF)
set(PUZZLEMILL_PYTHON python3 CACHE STRING "The Python for the module and the tests")
option(PUZZLEMILL_UNITY "Compile each folder as one file, which is quicker from scratch" ON)
option(PUZZLEMILL_WERROR "Treat compiler warnings as errors" OFF)
set(PUZZLEMILL_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, if anything")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/warnings.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/unity.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|manual|painter)/[^/]*$")
add_library(puzzlemill_library STATIC ${library_sources})
add_library(puzzlemill::puzzlemill ALIAS puzzlemill_library)
# It can go into a user's shared library, and then exports nothing and calls itself directly.
set_target_properties(puzzlemill_library PROPERTIES OUTPUT_NAME puzzlemill EXPORT_NAME puzzlemill
                      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(puzzlemill_library PUBLIC cxx_std_20)
target_include_directories(puzzlemill_library
                           PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(puzzlemill_library PRIVATE
                      TBB::tbb simdjson::simdjson hwy::hwy fmt::fmt Iconv::Iconv ZLIB::ZLIB
                      Threads::Threads ICU::uc ICU::data LibXml2::LibXml2 PkgConfig::puzzlemill_cmark
                      LibLZMA::LibLZMA BZip2::BZip2 PkgConfig::puzzlemill_xxhash
                      PkgConfig::puzzlemill_utf8proc PkgConfig::puzzlemill_zstd
                      PkgConfig::puzzlemill_gmp PNG::PNG ${CMAKE_DL_LIBS})
set_property(SOURCE src/base/version.cpp PROPERTY COMPILE_DEFINITIONS
             PUZZLEMILL_VERSION="${PROJECT_VERSION}")
# These switch for each value or token, and branches are predicted better than jumps.
set_property(SOURCE src/formats/arrow/write_results.cpp src/wordsearch/grade/scanner.cpp
             PROPERTY COMPILE_OPTIONS -fno-jump-tables)
# A player must guess alike on every CPU, and only some can fuse a product with a sum.
set_property(SOURCE src/hangman/context_guesser.cpp PROPERTY COMPILE_OPTIONS -ffp-contract=off)
puzzlemill_read(words data/words.txt)
puzzlemill_embed(puzzlemill_library kWords "${words}")
puzzlemill_read(words data/rude-words.txt)
puzzlemill_embed(puzzlemill_library kRudeWords "${words}")
puzzlemill_read(theme data/themes/default.json)
foreach(field Things Parts Properties Refusal Ending)
  string(TOLOWER ${field} key)
  puzzlemill_embed_field(puzzlemill_library k${field} "${theme}" ${key})
endforeach()
set(grammar_files bedtime not-mine questions)
set(grammar_constants kBedtime kNotMine kQuestions)
foreach(grammar IN ZIP_LISTS grammar_files grammar_constants)
  puzzlemill_read(rules data/grammars/${grammar_0}.json)
  puzzlemill_embed(puzzlemill_library ${grammar_1} "${rules}")
endforeach()
puzzlemill_unite(puzzlemill_library)

# For the program, the tests and the benchmarks, which see more than the public header.
add_library(puzzlemill_internals INTERFACE)
target_include_directories(puzzlemill_internals INTERFACE src)
target_link_libraries(puzzlemill_internals INTERFACE puzzlemill_library simdjson::simdjson fmt::fmt)

if(PUZZLEMILL_PROGRAM)
  include(cmake/program.cmake)
endif()
if(PUZZLEMILL_MODULE)
  add_subdirectory(python)
endif()
if(PUZZLEMILL_PROGRAM AND PUZZLEMILL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PUZZLEMILL_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
  include(cmake/install.cmake)
endif()
