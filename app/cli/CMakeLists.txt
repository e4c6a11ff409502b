find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
add_executable(waypost-cli)
waypost_sources(waypost-cli PRIVATE
  CLI11::CLI11
  nlohmann_json::nlohmann_json
  waypost::evaluation
  waypost::formats
  waypost::layout
  waypost::monitoring
  waypost::plans
  waypost::simulation
  waypost::scanners
  waypost::advice
  waypost::guide
  waypost::studies
  waypost::calibration
  waypost::service
  waypost::tracking
  waypost::ui_report
  waypost::workspace
)
# Its own code only parses a few words, and CLI11 is slow to optimise.
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O0)
