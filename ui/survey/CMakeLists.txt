pkg_check_modules(canberra REQUIRED IMPORTED_TARGET libcanberra)
waypost_library(ui_survey QT PUBLIC waypost::ui_mode PRIVATE
  PkgConfig::canberra
  waypost::calibration
  waypost::ui_advice
  waypost::ui_scanners
)
