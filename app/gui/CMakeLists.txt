add_executable(waypost)
waypost_sources(waypost PRIVATE waypost::ui_shell)
target_compile_definitions(waypost PRIVATE WAYPOST_VERSION="${PROJECT_VERSION}")
