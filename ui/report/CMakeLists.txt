waypost_library(ui_report QT PUBLIC waypost::ui_mode waypost::advice PRIVATE waypost::formats waypost::plans waypost::ui_charts)
