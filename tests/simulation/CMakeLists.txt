waypost_tests(simulation waypost::formats waypost::layout waypost::plans waypost::routing waypost::scanners waypost::simulation waypost::storage)
add_dependencies(test-simulation waypost-cli)
