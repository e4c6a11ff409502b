waypost_library(evaluation PUBLIC waypost::methods)
