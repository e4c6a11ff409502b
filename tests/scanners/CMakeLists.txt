pkg_check_modules(netlink REQUIRED IMPORTED_TARGET libnl-genl-3.0)
waypost_tests(scanners waypost::scanners PkgConfig::netlink)
add_dependencies(test-scanners waypost-cli)
