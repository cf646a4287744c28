# Makes a text the value of a constant that src/base/embedded.hpp declares.
function(puzzlemill_embed target name text)
  set(source ${PROJECT_BINARY_DIR}/embedded/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "base/embedded.hpp"

constinit const std::string_view puzzlemill::embedded::@name@ = R"embedded(@text@)embedded";
]])
  target_sources(${target} PRIVATE ${source})
endfunction()

function(puzzlemill_read variable file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Embeds one field of a JSON object: a string as it is, and an array with an item on each line.
function(puzzlemill_embed_field target name json field)
  string(JSON text GET "${json}" ${field})
  string(JSON type TYPE "${json}" ${field})
  if(type STREQUAL ARRAY)
    string(JSON length LENGTH "${json}" ${field})
    math(EXPR last "${length} - 1")
    set(text "")
    foreach(index RANGE ${last})
      string(JSON item GET "${json}" ${field} ${index})
      string(APPEND text "${item}\n")
    endforeach()
  endif()
  puzzlemill_embed(${target} ${name} "${text}")
endfunction()
