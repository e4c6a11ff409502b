cmake_minimum_required(VERSION 3.25)
project(WaypostExamples LANGUAGES C CXX)

if(NOT TARGET Waypost::sdk) # Waypost's own build has it already
  find_package(Waypost 0.2 REQUIRED)
endif()

add_executable(locate locate.c)
target_link_libraries(locate PRIVATE Waypost::sdk)

add_executable(guide guide.cpp)
target_compile_features(guide PRIVATE cxx_std_17)
target_link_libraries(guide PRIVATE Waypost::sdk)
