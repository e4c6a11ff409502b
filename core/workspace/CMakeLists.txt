waypost_library(workspace QT PUBLIC
  Qt6::Gui
  waypost::methods
  waypost::scanners
  waypost::storage
)
