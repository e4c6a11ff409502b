waypost_library(methods PUBLIC waypost::site PRIVATE waypost::numerics)
