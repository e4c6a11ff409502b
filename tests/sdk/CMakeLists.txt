waypost_tests(sdk Waypost::sdk waypost::engine waypost::formats)
add_dependencies(test-sdk waypost-cli)
target_compile_definitions(test-sdk PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}" BUILD_FLAGS="${CMAKE_CXX_FLAGS}")
