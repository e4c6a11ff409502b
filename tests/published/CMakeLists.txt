waypost_tests(published waypost::formats waypost::methods waypost::numerics)
