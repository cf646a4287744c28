find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(puzzlemill_tests)
foreach(folders "support;api;base;io;pipeline;text;timing" cli "engine;jobs" formats "hangman;story"
                importers wordsearch)
  list(GET folders 0 name)
  puzzlemill_add_unit(puzzlemill_tests ${name} FOLDERS ${folders})
endforeach()
target_include_directories(puzzlemill_tests PRIVATE .)
target_link_libraries(puzzlemill_tests PRIVATE puzzlemill_internals GTest::gmock_main rapidcheck
                                               ZLIB::ZLIB PkgConfig::puzzlemill_zstd)
# The code under test is optimised; the tests only need to compile quickly.
target_compile_options(puzzlemill_tests PRIVATE -O0)
target_compile_definitions(puzzlemill_tests PRIVATE PUZZLEMILL_PROGRAM="$<TARGET_FILE:puzzlemill>"
                                                    PUZZLEMILL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(puzzlemill_tests puzzlemill)
gtest_discover_tests(puzzlemill_tests DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=150" TIMEOUT 300)

add_subdirectory(fuzz)

# Tests labelled `outside` drive other programs, and gain nothing from a sanitizer.
foreach(name dask layers package schemas)
  add_test(NAME scripts.${name}
           COMMAND ${PUZZLEMILL_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${name}_test.py)
  set_tests_properties(scripts.${name} PROPERTIES LABELS outside TIMEOUT 600
                       ENVIRONMENT PUZZLEMILL=$<TARGET_FILE:puzzlemill>)
endforeach()

if(PUZZLEMILL_MODULE)
  add_test(NAME python COMMAND ${PUZZLEMILL_PYTHON} -B -m pytest ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES LABELS outside TIMEOUT 600 ENVIRONMENT
                       "PUZZLEMILL=$<TARGET_FILE:puzzlemill>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endif()
