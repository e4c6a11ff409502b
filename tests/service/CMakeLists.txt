waypost_tests(service waypost::formats waypost::service waypost::storage)
add_dependencies(test-service waypost-cli)
