waypost_library(site PUBLIC waypost::base)
