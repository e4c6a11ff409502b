waypost_tests(charts waypost::ui_charts)
