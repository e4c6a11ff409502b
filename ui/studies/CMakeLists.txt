waypost_library(ui_studies QT PUBLIC waypost::studies waypost::ui_charts waypost::ui_widgets)
