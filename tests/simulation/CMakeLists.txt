waypost_tests(simulation waypost::formats waypost::plans waypost::scanners waypost::simulation waypost::storage)
add_dependencies(test-simulation waypost-cli)
