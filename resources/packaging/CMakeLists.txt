# Presets, lessons and translations are inside the program, so it runs from any prefix.
include(GNUInstallDirs)
set(IDEMSIM_PACKAGE_CONTACT "The idemsim project <maintainers@idemsim.invalid>"
    CACHE STRING "The package's Maintainer field")

install(TARGETS idemsim)
install(FILES idemsim.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES idemsim.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES idemsim.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME idemsim)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
file(GLOB readmes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md)
install(FILES ${readmes} DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Copies for the command line, and to start one's own from.
install(DIRECTORY ../scenarios ../studies ../lessons DESTINATION ${CMAKE_INSTALL_DATADIR}/idemsim)

# CMake's own gzip stamps the time into the file, so that no two builds would be the same.
function(install_compressed name destination)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
  configure_file(${name}.in ${file} @ONLY)
  execute_process(COMMAND gzip -9 --no-name --keep --force ${file} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${file}.gz DESTINATION ${destination})
endfunction()
install_compressed(idemsim.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${IDEMSIM_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION "\
Shows what tokens, locks, unique indexes and message markers do to duplicate
requests under lost messages, races and crashes. It has timelines, sweeps for
choosing TTLs, a search for the smallest fault that defeats a design, and
lessons in English and Chinese.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads as it runs, which no list of linked libraries shows.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei")
# The history uses RETURNING.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libsqlite3-0 (>= 3.35)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, qt6-wayland")
include(CPack)
