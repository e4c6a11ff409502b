waypost_library(tracking PUBLIC waypost::methods)
