waypost_library(calibration PUBLIC waypost::site)
