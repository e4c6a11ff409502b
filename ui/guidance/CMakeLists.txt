waypost_library(ui_guidance QT PUBLIC waypost::guidance waypost::ui_mode)
