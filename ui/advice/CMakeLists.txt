waypost_library(ui_advice QT PUBLIC waypost::advice waypost::ui_mode)
