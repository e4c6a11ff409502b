waypost_library(ui_monitor QT
  PUBLIC waypost::monitoring waypost::ui_mode
  PRIVATE waypost::formats waypost::ui_charts)
