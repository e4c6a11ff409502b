find_package(nlohmann_json REQUIRED)
waypost_library(monitoring
  PUBLIC waypost::evaluation
  PRIVATE nlohmann_json::nlohmann_json waypost::layout waypost::numerics)
