waypost_library(guide
  PUBLIC waypost::engine waypost::storage
  PRIVATE waypost::formats waypost::monitoring waypost::numerics waypost::simulation)
