waypost_tests(plans waypost::plans)
