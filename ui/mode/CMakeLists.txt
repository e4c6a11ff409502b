waypost_library(ui_mode QT PUBLIC waypost::ui_canvas)
