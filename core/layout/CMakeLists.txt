waypost_library(layout PUBLIC waypost::routing PRIVATE waypost::plans)
