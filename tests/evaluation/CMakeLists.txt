waypost_tests(evaluation waypost::evaluation)
add_dependencies(test-evaluation waypost-cli)
