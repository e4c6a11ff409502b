waypost_tests(guide waypost::guide waypost::layout waypost::monitoring waypost::plans waypost::simulation)
add_dependencies(test-guide waypost-cli)
