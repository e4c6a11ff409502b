waypost_library(layout PUBLIC waypost::site PRIVATE waypost::plans)
