waypost_tests(numerics waypost::numerics)
