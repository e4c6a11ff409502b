waypost_tests(advice waypost::formats waypost::advice waypost::plans waypost::simulation)
add_dependencies(test-advice waypost-cli)
