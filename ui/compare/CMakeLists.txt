waypost_library(ui_compare QT PUBLIC waypost::ui_mode waypost::ui_charts PRIVATE waypost::layout)
