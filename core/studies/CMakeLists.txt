waypost_library(studies PUBLIC Qt6::Core waypost::evaluation PRIVATE waypost::simulation)
