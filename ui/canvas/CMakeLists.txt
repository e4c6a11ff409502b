waypost_library(ui_canvas QT PUBLIC waypost::ui_widgets waypost::evaluation PRIVATE waypost::plans)
