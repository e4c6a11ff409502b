waypost_tests(site)
