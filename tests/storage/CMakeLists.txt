find_package(SQLiteCpp CONFIG REQUIRED)
waypost_tests(storage waypost::workspace SQLiteCpp)
