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
