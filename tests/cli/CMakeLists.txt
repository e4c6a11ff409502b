waypost_tests(cli)
add_dependencies(test-cli waypost-cli)
