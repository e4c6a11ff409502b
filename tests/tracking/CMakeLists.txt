waypost_tests(tracking waypost::formats waypost::tracking)
add_dependencies(test-tracking waypost-cli)
