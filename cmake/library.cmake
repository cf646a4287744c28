# The core is what the program needs. The library adds what only C++ and Python callers do.
add_library(puzzlemill_core OBJECT)
add_library(puzzlemill_library STATIC $<TARGET_OBJECTS:puzzlemill_core>)
add_library(puzzlemill::puzzlemill ALIAS puzzlemill_library)
set_target_properties(puzzlemill_library PROPERTIES OUTPUT_NAME puzzlemill EXPORT_NAME puzzlemill)
target_compile_features(puzzlemill_library PUBLIC cxx_std_20)
target_include_directories(puzzlemill_library
                           PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
foreach(target puzzlemill_core puzzlemill_library)
  # It can go into a user's shared library, and then exports nothing and calls itself directly.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden)
  target_include_directories(${target} PRIVATE src)
  target_link_libraries(${target} PRIVATE
                        TBB::tbb simdjson::simdjson hwy::hwy fmt::fmt Iconv::Iconv ZLIB::ZLIB
                        Threads::Threads ICU::uc ICU::data LibXml2::LibXml2
                        LibLZMA::LibLZMA BZip2::BZip2 PNG::PNG ${CMAKE_DL_LIBS}
                        PkgConfig::puzzlemill_cmark PkgConfig::puzzlemill_xxhash
                        PkgConfig::puzzlemill_utf8proc PkgConfig::puzzlemill_zstd
                        PkgConfig::puzzlemill_gmp)
endforeach()
# A hangman player must guess alike on every CPU, and only some can fuse a product with a sum.
target_compile_options(puzzlemill_core PRIVATE -ffp-contract=off)

# These two switch for each value or token, and branches are predicted better than jumps.
puzzlemill_add_unit(puzzlemill_library arrow_results OPTIONS -fno-jump-tables
                    FILES src/formats/arrow/write_results.cpp)
puzzlemill_add_unit(puzzlemill_core scanner OPTIONS -fno-jump-tables
                    FILES src/wordsearch/grade/scanner.cpp)
puzzlemill_add_unit(puzzlemill_library callers FOLDERS src/api src/engine/pull src/formats/arrow)

# Highway has this unit include itself again for each instruction set.
set(kernels bitboard_flat bitboard_small bloom_filter prefix_filter trie_walk)
list(TRANSFORM kernels REPLACE ".+" "src/wordsearch/search/strategies/\\0.cpp")
puzzlemill_add_unit(puzzlemill_core kernels
                    FILES ${kernels} src/wordsearch/search/bent/small_board_walk.cpp HEAD "\
#define HWY_TARGET_INCLUDE \"${PROJECT_BINARY_DIR}/units/kernels.cpp\"
#include <hwy/foreach_target.h>
")
puzzlemill_add_unit(puzzlemill_core version FILES src/base/version.cpp
                    OPTIONS -DPUZZLEMILL_VERSION="${PROJECT_VERSION}")
# What runs once, and not for each job, is optimised less.
set(puzzlemill_light $<$<CONFIG:Release>:-O1>)
puzzlemill_add_unit(puzzlemill_core once OPTIONS ${puzzlemill_light}
                    FOLDERS src/engine/arguments src/engine/compare src/formats/timing
                    FILES src/engine/settings.cpp src/formats/flags.cpp src/formats/statistics.cpp
                          src/formats/json/theme_file.cpp src/importers/outlines.cpp)
# With its usual budget, g++ stops inlining in these two before it has done the hot calls.
set(more_inlining $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=60>)
puzzlemill_add_unit(puzzlemill_core puzzles OPTIONS ${more_inlining} FOLDERS src/hangman src/story
                    src/wordsearch/generate src/wordsearch/grade src/wordsearch/repair)
puzzlemill_add_unit(puzzlemill_core engine OPTIONS ${more_inlining}
                    FOLDERS src/io src/jobs src/pipeline src/timing src/formats src/engine)
puzzlemill_add_unit(puzzlemill_core search FOLDERS src/base src/text src/wordsearch)
puzzlemill_add_unit(puzzlemill_core importers FOLDERS src/importers)

puzzlemill_read(words data/words.txt)
puzzlemill_embed(kWords "${words}")
puzzlemill_read(words data/rude-words.txt)
puzzlemill_embed(kRudeWords "${words}")
puzzlemill_read(theme data/themes/default.json)
foreach(field Things Parts Properties Refusal Ending)
  string(TOLOWER ${field} key)
  puzzlemill_embed_field(k${field} "${theme}" ${key})
endforeach()
set(grammar_files bedtime not-mine questions)
set(grammar_constants kBedtime kNotMine kQuestions)
foreach(grammar IN ZIP_LISTS grammar_files grammar_constants)
  puzzlemill_read(rules data/grammars/${grammar_0}.json)
  puzzlemill_embed(${grammar_1} "${rules}")
endforeach()
puzzlemill_add_embedded(puzzlemill_core)

# For the module, the tests and the benchmarks, which see more than the public header.
add_library(puzzlemill_internals INTERFACE)
target_include_directories(puzzlemill_internals INTERFACE src)
target_link_libraries(puzzlemill_internals INTERFACE puzzlemill_library simdjson::simdjson fmt::fmt)
