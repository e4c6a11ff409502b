waypost_tests(guidance waypost::formats waypost::guidance waypost::plans waypost::simulation)
add_dependencies(test-guidance waypost-cli)
