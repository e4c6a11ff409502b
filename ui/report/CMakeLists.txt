waypost_library(ui_report QT PUBLIC waypost::ui_mode waypost::guidance PRIVATE waypost::formats waypost::ui_charts)
