set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME app)
set(id org.waypost.Waypost)
set(share ${CMAKE_INSTALL_DATAROOTDIR})

# The samples, icons and themes are inside the programs, so the installed tree can be moved.
install(TARGETS waypost waypost-cli)
install(FILES ${id}.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${id}.xml DESTINATION ${share}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/waypost.svg DESTINATION ${share}/icons/hicolor/scalable/apps
        RENAME ${id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
              ../copyright DESTINATION ${share}/doc/waypost)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/waypost)

add_custom_command(OUTPUT waypost.1.gz waypost-cli.1.gz waypost-cli.bash
  COMMAND waypost-cli manual > waypost-cli.1
  COMMAND waypost-cli manual --bash > waypost-cli.bash
  COMMAND gzip -9nf waypost-cli.1
  COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/waypost.1 > waypost.1.gz
  DEPENDS waypost-cli waypost.1
  VERBATIM)
add_custom_target(manual ALL DEPENDS waypost-cli.1.gz)
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${made}/waypost.1.gz ${made}/waypost-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/waypost-cli.bash DESTINATION ${share}/bash-completion/completions RENAME waypost-cli)
