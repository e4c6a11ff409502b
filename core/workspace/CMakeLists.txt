waypost_library(workspace QT PUBLIC
  Qt6::Gui
  waypost::methods
  waypost::storage
)
