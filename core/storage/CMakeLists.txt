find_package(SQLiteCpp CONFIG REQUIRED)
waypost_library(storage PUBLIC waypost::site PRIVATE SQLiteCpp)
