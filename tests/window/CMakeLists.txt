waypost_tests(window
  waypost::formats
  waypost::plans
  waypost::simulation
  waypost::ui_shell
)
add_dependencies(test-window waypost-cli)
