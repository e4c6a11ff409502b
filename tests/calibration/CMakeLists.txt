waypost_tests(calibration waypost::calibration waypost::formats waypost::storage)
add_dependencies(test-calibration waypost-cli)
