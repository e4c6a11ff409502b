find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
waypost_library(ui_charts QT
  PUBLIC Qt6::Widgets waypost::evaluation
  PRIVATE waypost::ui_widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
