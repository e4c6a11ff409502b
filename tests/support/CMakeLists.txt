waypost_library(test_support PUBLIC waypost::site Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(waypost_test_support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
