find_package(ZLIB REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(orcus REQUIRED IMPORTED_TARGET liborcus-0.17 libixion-0.17)
waypost_library(formats PUBLIC waypost::site PRIVATE
  orcus-spreadsheet-model-0.17 # its own .pc file is broken
  PkgConfig::archive
  PkgConfig::orcus
  Qt6::Core
  waypost::plans
  waypost::storage
  ZLIB::ZLIB
)
