waypost_library(ui_scanners QT PUBLIC
  waypost::calibration
  waypost::ui_mode
PRIVATE
  waypost::service
)
