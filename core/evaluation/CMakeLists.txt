find_package(nlohmann_json REQUIRED)
waypost_library(evaluation
  PUBLIC waypost::methods waypost::storage
  PRIVATE nlohmann_json::nlohmann_json waypost::formats waypost::numerics)
