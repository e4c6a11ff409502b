find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Tests spend their time in the libraries, so their own code is built for a quick compile.
add_compile_options(-O0)
set(seconds_allowed 600)
if(WAYPOST_SANITIZED)
  add_compile_definitions(WAYPOST_SANITIZED)
  set(seconds_allowed 1800)
endif()

# The current folder as one test program, test-<name>.
function(waypost_tests name)
  add_executable(test-${name})
  waypost_sources(test-${name} QT PRIVATE waypost::test_main ${ARGN})
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds_allowed})
endfunction()

waypost_add_subfolders()
