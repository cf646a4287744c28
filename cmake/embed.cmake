# Makes a text file the value of a constant that src/base/embedded.hpp declares.
function(puzzlemill_embed target name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "base/embedded.hpp"

constinit const std::string_view puzzlemill::embedded::@name@ = R"embedded(@text@)embedded";
]])
  target_sources(${target} PRIVATE ${source})
endfunction()
