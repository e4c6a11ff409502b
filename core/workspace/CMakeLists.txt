waypost_library(workspace QT PUBLIC
  Qt6::Gui
  waypost::evaluation
  waypost::methods
  waypost::scanners
  waypost::storage
)
