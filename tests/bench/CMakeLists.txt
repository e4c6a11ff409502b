# Run by hand on a quiet machine, never by ctest: see docs/performance.md.
find_package(Qt6 REQUIRED COMPONENTS Network)
add_executable(waypost-bench ../window/driver.cpp ../service/client.cpp)
waypost_sources(waypost-bench PRIVATE
  Qt6::Network
  Waypost::sdk
  waypost::formats
  waypost::numerics
  waypost::simulation
  waypost::test_support
  waypost::ui_shell
)
set_target_properties(waypost-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(waypost-bench waypost-cli)
