find_package(Qt6 REQUIRED COMPONENTS Pdf Svg)
waypost_library(plans PUBLIC waypost::site Qt6::Gui PRIVATE Qt6::Pdf Qt6::Svg)
