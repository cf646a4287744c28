add_executable(puzzlemill)
puzzlemill_add_unit(puzzlemill main FILES src/cli/main.cpp)
target_link_libraries(puzzlemill PRIVATE puzzlemill_core puzzlemill_commands)
# Libraries outside the system's folders, such as conda's, are still found after an install.
set_target_properties(puzzlemill PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# These only read arguments and call the engine.
add_library(puzzlemill_commands OBJECT)
puzzlemill_add_unit(puzzlemill_commands commands FOLDERS src/cli OPTIONS ${puzzlemill_light})
target_include_directories(puzzlemill_commands PUBLIC src)
target_link_libraries(puzzlemill_commands PUBLIC simdjson::simdjson fmt::fmt PRIVATE CLI11::CLI11)

# Only `print` loads this, so that no other command waits for cairo and pango.
add_library(puzzlemill_painter MODULE)
puzzlemill_add_unit(puzzlemill_painter painter FOLDERS src/painter)
target_include_directories(puzzlemill_painter PRIVATE src)
target_link_libraries(puzzlemill_painter PRIVATE PkgConfig::puzzlemill_pangocairo PNG::PNG)
set_target_properties(puzzlemill_painter PROPERTIES OUTPUT_NAME puzzlemill-painter PREFIX ""
                      CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
add_dependencies(puzzlemill puzzlemill_painter)

# A program that runs at build time writes the manual page and the completions.
if(NOT PUZZLEMILL_SANITIZE AND NOT SKBUILD
   AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  set(manual_dir ${PROJECT_BINARY_DIR}/manual)
  file(MAKE_DIRECTORY ${manual_dir})
  add_executable(puzzlemill_manual)
  puzzlemill_add_unit(puzzlemill_manual manual FOLDERS src/manual OPTIONS -O0)
  target_link_libraries(puzzlemill_manual PRIVATE puzzlemill_core puzzlemill_commands)
  add_custom_command(TARGET puzzlemill_manual POST_BUILD COMMAND puzzlemill_manual
                     WORKING_DIRECTORY ${manual_dir})
endif()
