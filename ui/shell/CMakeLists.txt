waypost_library(ui_shell QT PUBLIC waypost::ui_mode PRIVATE
  waypost::plans
  waypost::simulation
  waypost::ui_guide
  waypost::ui_import
  waypost::ui_plan
  waypost::ui_report
  waypost::ui_studies
  waypost::ui_compare
  waypost::ui_scanners
  waypost::ui_monitor
  waypost::ui_survey
)
