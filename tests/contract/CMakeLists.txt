waypost_tests(contract waypost::methods)
