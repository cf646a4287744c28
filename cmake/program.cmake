file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(puzzlemill_commands OBJECT ${command_sources})
target_link_libraries(puzzlemill_commands PUBLIC puzzlemill_internals)
puzzlemill_unite(puzzlemill_commands)

add_executable(puzzlemill src/cli/main.cpp)
target_link_libraries(puzzlemill PRIVATE puzzlemill_commands CLI11::CLI11)
# Libraries outside the system's folders, such as conda's, are still found after an install.
set_target_properties(puzzlemill PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# Only `print` loads this, so that no other command waits for cairo and pango.
file(GLOB painter_sources CONFIGURE_DEPENDS src/painter/*.cpp)
add_library(puzzlemill_painter MODULE ${painter_sources})
target_include_directories(puzzlemill_painter PRIVATE src)
target_link_libraries(puzzlemill_painter PRIVATE PkgConfig::puzzlemill_pangocairo PNG::PNG)
set_target_properties(puzzlemill_painter PROPERTIES OUTPUT_NAME puzzlemill-painter PREFIX ""
                      CXX_VISIBILITY_PRESET hidden INSTALL_RPATH_USE_LINK_PATH ON)
puzzlemill_unite(puzzlemill_painter)
add_dependencies(puzzlemill puzzlemill_painter)

# A program that runs at build time writes the manual page and the completions.
if(NOT PUZZLEMILL_SANITIZE AND NOT SKBUILD
   AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  set(manual_dir ${PROJECT_BINARY_DIR}/manual)
  file(MAKE_DIRECTORY ${manual_dir})
  file(GLOB manual_sources CONFIGURE_DEPENDS src/manual/*.cpp)
  add_executable(puzzlemill_manual ${manual_sources})
  target_link_libraries(puzzlemill_manual PRIVATE puzzlemill_commands)
  puzzlemill_unite(puzzlemill_manual)
  add_custom_command(TARGET puzzlemill_manual POST_BUILD COMMAND puzzlemill_manual
                     WORKING_DIRECTORY ${manual_dir})
  add_dependencies(puzzlemill puzzlemill_manual)
endif()
