find_package(Qt6 REQUIRED COMPONENTS Xml)
waypost_library(simulation PUBLIC waypost::site PRIVATE Qt6::Core Qt6::Xml)

file(GLOB_RECURSE maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.json ${PROJECT_SOURCE_DIR}/maps/*.svg)
qt_add_resources(waypost_simulation maps PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${maps})
