find_package(nlohmann_json REQUIRED)
waypost_library(routing PUBLIC waypost::site PRIVATE nlohmann_json::nlohmann_json)
