waypost_library(ui_plan QT PUBLIC waypost::ui_layout waypost::ui_mode PRIVATE waypost::plans)
