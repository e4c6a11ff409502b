find_package(ZLIB REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
waypost_library(formats PUBLIC waypost::layout PRIVATE
  PkgConfig::archive
  Qt6::Core
  waypost::plans
  waypost::storage
  ZLIB::ZLIB
)
