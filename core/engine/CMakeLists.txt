find_package(nlohmann_json REQUIRED)
waypost_library(engine PUBLIC waypost::routing waypost::tracking PRIVATE nlohmann_json::nlohmann_json)
