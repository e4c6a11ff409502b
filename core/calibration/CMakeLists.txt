waypost_library(calibration PUBLIC waypost::site PRIVATE waypost::numerics)
