# Compiles the sources of each folder as one, so that the headers are read once for all of them.
# Two files of a folder can therefore not have the same name for different things.
function(puzzlemill_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PUZZLEMILL_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    # Highway has a file include itself again for each instruction set.
    file(STRINGS ${source} includes_itself REGEX "foreach_target")
    if(NOT includes_itself)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
