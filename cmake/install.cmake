include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# scripts/run.sh builds only the program.
set(rest puzzlemill_library $<TARGET_NAME_IF_EXISTS:puzzlemill_manual>)
list(JOIN rest " " rest)
install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]]
                                      --target ${rest} COMMAND_ERROR_IS_FATAL ANY)")

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/puzzlemill)
install(TARGETS puzzlemill_library EXPORT puzzlemill-targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/puzzlemill TYPE INCLUDE)
install(EXPORT puzzlemill-targets NAMESPACE puzzlemill:: DESTINATION ${package_dir})
write_basic_package_version_file(puzzlemill-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/puzzlemill-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/puzzlemill-config-version.cmake
        DESTINATION ${package_dir})

if(TARGET puzzlemill)
  install(TARGETS puzzlemill)
  install(TARGETS puzzlemill_painter DESTINATION lib/puzzlemill)
  install(PROGRAMS scripts/puzzlemill-dask TYPE BIN)
  install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/puzzlemill)
  install(FILES README.md CONTRIBUTING.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
endif()

if(TARGET puzzlemill_manual)
  install(FILES ${manual_dir}/puzzlemill.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual_dir}/puzzlemill.bash RENAME puzzlemill
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # zsh looks in the second under /usr/local, and Debian's zsh in the first under /usr.
  foreach(folder vendor-completions site-functions)
    install(FILES ${manual_dir}/_puzzlemill DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_PACKAGE_CONTACT "The puzzlemill project")
set(CPACK_PACKAGE_DESCRIPTION "It solves, audits, makes and prints word searches, plays hangman
and writes stories. The package has the program and its C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts for `print`, and what it takes to link against the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-noto-core, fonts-dejavu-core, fonts-wqy-microhei, \
pkg-config, libtbb-dev, libsimdjson-dev, libhwy-dev, libutf8proc-dev, libfmt-dev, zlib1g-dev, \
libzstd-dev, libicu-dev, libxml2-dev, libcmark-gfm-dev, libcmark-gfm-extensions-dev, \
liblzma-dev, libbz2-dev, libxxhash-dev, libgmp-dev, libpng-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-distributed)
include(CPack)
