waypost_library(test_main PUBLIC waypost::test_support)
