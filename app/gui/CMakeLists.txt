add_executable(waypost)
waypost_sources(waypost PRIVATE waypost::ui_shell)
