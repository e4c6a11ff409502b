waypost_library(guidance PUBLIC waypost::evaluation PRIVATE waypost::plans)
