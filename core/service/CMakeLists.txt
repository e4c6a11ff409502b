find_package(Boost REQUIRED)
find_package(Qt6 REQUIRED GLOBAL COMPONENTS Network)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
waypost_library(service QT PUBLIC
  Qt6::Network
  waypost::engine
  waypost::scanners
PRIVATE
  Boost::headers
  PkgConfig::qrcodegen
  waypost::formats
  waypost::plans
)
