find_package(Qt6 REQUIRED COMPONENTS Pdf)
waypost_tests(window
  Qt6::Pdf
  waypost::formats
  waypost::plans
  waypost::service
  waypost::simulation
  waypost::ui_shell
  waypost::ui_studies
)
add_dependencies(test-window waypost-cli)
