waypost_tests(window
  waypost::formats
  waypost::plans
  waypost::service
  waypost::simulation
  waypost::ui_shell
  waypost::ui_studies
)
add_dependencies(test-window waypost-cli)
