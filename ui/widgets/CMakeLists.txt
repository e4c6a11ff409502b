find_package(Qt6 REQUIRED COMPONENTS Svg)
waypost_library(ui_widgets QT PUBLIC Qt6::Widgets waypost::workspace PRIVATE Qt6::Svg)

find_path(BOOTSTRAP_ICONS geo-alt.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
file(GLOB icons ${BOOTSTRAP_ICONS}/*.svg)
qt_add_resources(waypost_ui_widgets icons PREFIX /icons BASE ${BOOTSTRAP_ICONS} FILES ${icons})

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(waypost_ui_widgets theme PREFIX / BASE ${resources}
                 FILES ${resources}/theme.qss ${resources}/waypost.svg)
