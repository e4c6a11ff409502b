# Run by hand on a quiet machine, never by ctest: bench-methods TRAIN TEST
find_package(benchmark REQUIRED)
add_executable(bench-methods methods_bench.cpp)
target_link_libraries(bench-methods PRIVATE waypost::formats waypost::methods waypost::numerics benchmark::benchmark)
set_target_properties(bench-methods PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# bench-workbench
add_executable(bench-workbench workbench_bench.cpp)
target_link_libraries(bench-workbench PRIVATE waypost::simulation waypost::workspace)
set_target_properties(bench-workbench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
