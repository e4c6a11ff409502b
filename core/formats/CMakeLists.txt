pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
waypost_library(formats PUBLIC waypost::site PRIVATE waypost::storage PkgConfig::archive Qt6::Core)
