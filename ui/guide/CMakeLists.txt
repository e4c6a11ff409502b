waypost_library(ui_guide QT PUBLIC waypost::guide waypost::ui_layout PRIVATE waypost::formats)
