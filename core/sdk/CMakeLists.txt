add_library(waypost_sdk SHARED)
add_library(Waypost::sdk ALIAS waypost_sdk)
waypost_sources(waypost_sdk PRIVATE waypost::engine)
target_include_directories(waypost_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_options(waypost_sdk PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(waypost_sdk PROPERTIES
  OUTPUT_NAME waypost EXPORT_NAME sdk VERSION ${PROJECT_VERSION} SOVERSION 0
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
