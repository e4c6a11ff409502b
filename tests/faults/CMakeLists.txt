find_package(ZLIB REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
waypost_tests(faults waypost::formats waypost::plans waypost::storage PkgConfig::archive ZLIB::ZLIB)
add_dependencies(test-faults waypost-cli)
