waypost_library(workspace QT PUBLIC
  Qt6::Gui
  waypost::evaluation
  waypost::calibration
  waypost::methods
  waypost::scanners
  waypost::storage
)
