find_package(SQLiteCpp CONFIG REQUIRED)
waypost_tests(storage waypost::workspace SQLiteCpp)
add_dependencies(test-storage waypost-cli)
