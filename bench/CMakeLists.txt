find_package(benchmark REQUIRED)
add_executable(puzzlemill_bench bent.cpp contenders.cpp main.cpp reference.cpp samples.cpp
                                workloads.cpp)
target_link_libraries(puzzlemill_bench PRIVATE puzzlemill_internals benchmark::benchmark)

pkg_check_modules(hyperscan QUIET IMPORTED_TARGET libhs)
if(hyperscan_FOUND)
  target_compile_definitions(puzzlemill_bench PRIVATE PUZZLEMILL_HYPERSCAN)
  target_link_libraries(puzzlemill_bench PRIVATE PkgConfig::hyperscan)
endif()
