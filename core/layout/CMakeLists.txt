waypost_library(layout PUBLIC waypost::routing Qt6::Gui PRIVATE waypost::plans)
