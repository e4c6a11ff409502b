waypost_library(ui_layout QT PUBLIC waypost::ui_mode PRIVATE waypost::formats waypost::plans)
