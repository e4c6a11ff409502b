waypost_tests(studies waypost::studies)
add_dependencies(test-studies waypost-cli)
