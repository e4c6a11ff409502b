waypost_library(ui_import QT PUBLIC waypost::ui_mode waypost::formats)
