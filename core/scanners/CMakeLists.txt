find_package(Qt6 REQUIRED GLOBAL COMPONENTS Concurrent DBus SerialPort)
pkg_check_modules(netlink REQUIRED IMPORTED_TARGET libnl-genl-3.0)
waypost_library(scanners QT PUBLIC
  Qt6::DBus
  waypost::simulation
PRIVATE
  PkgConfig::netlink
  Qt6::Concurrent
  Qt6::SerialPort
)
