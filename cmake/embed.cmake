# Makes a text the value of a constant that src/base/embedded.hpp declares.
function(puzzlemill_embed name text)
  set_property(GLOBAL APPEND_STRING PROPERTY puzzlemill_constants
      "constinit const std::string_view puzzlemill::embedded::${name} = R\"end(${text})end\";\n")
endfunction()

# Compiles all of those into a target.
function(puzzlemill_add_embedded target)
  get_property(constants GLOBAL PROPERTY puzzlemill_constants)
  set(source ${PROJECT_BINARY_DIR}/units/embedded.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"base/embedded.hpp\"\n\n@constants@")
  target_sources(${target} PRIVATE ${source})
endfunction()

function(puzzlemill_read variable file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Embeds one field of a JSON object: a string as it is, and an array with an item on each line.
function(puzzlemill_embed_field name json field)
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
  puzzlemill_embed(${name} "${text}")
endfunction()
