waypost_tests(routing waypost::formats waypost::layout waypost::plans waypost::storage)
add_dependencies(test-routing waypost-cli)
