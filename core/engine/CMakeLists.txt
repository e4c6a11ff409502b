waypost_library(engine PUBLIC waypost::routing waypost::tracking)
