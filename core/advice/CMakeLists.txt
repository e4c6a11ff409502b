waypost_library(advice PUBLIC waypost::evaluation PRIVATE waypost::plans)
