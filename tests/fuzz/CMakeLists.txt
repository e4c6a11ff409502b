# Each harness, with the libraries that it needs.
set(surveys waypost::formats PkgConfig::archive)
set(plans waypost::layout waypost::plans)
set(scanners waypost::formats waypost::service PkgConfig::netlink)
set(models waypost::engine)
set(harnesses surveys plans scanners models)
add_compile_definitions(RELEASED_FOLDER="${PROJECT_SOURCE_DIR}/tests/storage/released")

pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(netlink REQUIRED IMPORTED_TARGET libnl-genl-3.0)

waypost_tests(fuzz ${surveys} ${plans} ${scanners} ${models})
target_compile_definitions(test-fuzz PRIVATE HARNESS=surveys)

if(WAYPOST_FUZZ)
  foreach(name IN LISTS harnesses)
    add_executable(fuzz-${name} entry.cpp harness.cpp ${name}.cpp)
    target_compile_definitions(fuzz-${name} PRIVATE HARNESS=${name})
    target_link_libraries(fuzz-${name} PRIVATE ${${name}} Qt6::Gui -fsanitize=fuzzer)
    # New inputs, and any that finds a fault, go to the build folder.
    add_custom_target(run-fuzz-${name} USES_TERMINAL
      COMMAND ${CMAKE_COMMAND} -E make_directory ${name}
      COMMAND ${CMAKE_COMMAND} -E env LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/sanitizers/leaks.txt
              $<TARGET_FILE:fuzz-${name}> ${name} ${CMAKE_CURRENT_SOURCE_DIR}/cases/${name}
              -dict=${CMAKE_CURRENT_SOURCE_DIR}/words/${name}.dict -max_len=2000 -max_total_time=600)
  endforeach()
endif()
