find_package(SQLiteCpp CONFIG REQUIRED)
waypost_tests(storage waypost::formats waypost::monitoring waypost::workspace SQLiteCpp)
add_dependencies(test-storage waypost-cli)
