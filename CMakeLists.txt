cmake_minimum_required(VERSION 3.25)
project(Waypost VERSION 0.3.0 LANGUAGES CXX DESCRIPTION "Indoor positioning by signal fingerprints")

option(WAYPOST_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF) # with them, LAPACKE defines a macro called I
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # in a unity build, one unit a target

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers
                    -fno-math-errno -fno-semantic-interposition)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes a unit's included sources for headers.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
add_compile_definitions(QT_NO_EMIT) # Qt's `emit` macro breaks TBB
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)

# Gives `target` the sources under the current folder, and runs moc on them if it links Qt.
function(waypost_sources target)
  cmake_parse_arguments(ARG "QT" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  target_sources(${target} PRIVATE ${sources})
  target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  set_target_properties(${target} PROPERTIES AUTOMOC ${ARG_QT})
endfunction()

# The current folder as the library waypost::<name>.
function(waypost_library name)
  add_library(waypost_${name} STATIC)
  add_library(waypost::${name} ALIAS waypost_${name})
  waypost_sources(waypost_${name} ${ARGN})
endfunction()

function(waypost_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectory(core)
if(WAYPOST_SANITIZED) # the time goes in core, so the rest is built for a quick compile
  add_compile_options(-O0)
endif()
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(WAYPOST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
