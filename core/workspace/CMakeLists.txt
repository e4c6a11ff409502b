waypost_library(workspace QT PUBLIC
  Qt6::Gui
  waypost::evaluation
  waypost::calibration
  waypost::layout
  waypost::methods
  waypost::scanners
  waypost::storage
PRIVATE
  waypost::monitoring
  waypost::service
)
