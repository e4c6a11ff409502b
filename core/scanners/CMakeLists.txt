waypost_library(scanners QT PUBLIC
  Qt6::Core
  waypost::simulation
  waypost::site
)
