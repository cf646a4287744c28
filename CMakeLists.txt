cmake_minimum_required(VERSION 3.22)
project(puzzlemill VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A batch engine for word puzzles")

option(PUZZLEMILL_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLEMILL_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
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
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees overlaps in std::string's own code that are not there (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(PUZZLEMILL_WERROR)
  add_compile_options(-Werror)
endif()

if(PUZZLEMILL_SANITIZE)
  add_compile_options(-fsanitize=${PUZZLEMILL_SANITIZE} -fno-sanitize-recover=all -O1 -g1
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PUZZLEMILL_SANITIZE})
endif()

include(cmake/dependencies.cmake)
include(cmake/embed.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/cli/[^/]*$")
add_library(puzzlemill_library STATIC ${library_sources})
add_library(puzzlemill::puzzlemill ALIAS puzzlemill_library)
set_target_properties(puzzlemill_library PROPERTIES OUTPUT_NAME puzzlemill)
target_compile_features(puzzlemill_library PUBLIC cxx_std_20)
target_include_directories(puzzlemill_library PUBLIC include PRIVATE src)
target_link_libraries(puzzlemill_library PRIVATE ${puzzlemill_dependencies})
set_property(SOURCE src/api/version.cpp PROPERTY COMPILE_DEFINITIONS
             PUZZLEMILL_VERSION="${PROJECT_VERSION}")
puzzlemill_embed(puzzlemill_library kDefaultTheme data/themes/default.json)
puzzlemill_embed(puzzlemill_library kWords data/words.txt)

# For the program, the tests and the benchmarks, which see more than the public headers.
add_library(puzzlemill_internals INTERFACE)
target_include_directories(puzzlemill_internals INTERFACE src)
target_link_libraries(puzzlemill_internals INTERFACE puzzlemill_library simdjson::simdjson)

file(GLOB program_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(puzzlemill ${program_sources})
target_link_libraries(puzzlemill PRIVATE puzzlemill_internals CLI11::CLI11)

if(PUZZLEMILL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PUZZLEMILL_BENCHMARKS)
  add_subdirectory(bench)
endif()
