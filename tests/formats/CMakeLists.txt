waypost_tests(formats waypost::formats waypost::plans waypost::storage)
add_dependencies(test-formats waypost-cli)
