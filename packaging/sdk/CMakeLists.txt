include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME sdk)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Waypost)

install(TARGETS waypost_sdk EXPORT WaypostConfig)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/sdk/include/ TYPE INCLUDE)
install(EXPORT WaypostConfig NAMESPACE Waypost:: DESTINATION ${cmake_folder})

write_basic_package_version_file(WaypostConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/WaypostConfigVersion.cmake DESTINATION ${cmake_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(waypost.pc.in waypost.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/waypost.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(docs ${CMAKE_INSTALL_DATAROOTDIR}/doc/waypost-sdk)
install(DIRECTORY examples DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/docs/sdk.md DESTINATION ${docs})
install(FILES ../copyright DESTINATION ${docs})

if(WAYPOST_TESTS) # for the compiler's and the linter's checks
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/examples)
  add_subdirectory(examples)
endif()
