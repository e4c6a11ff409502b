waypost_add_subfolders()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Waypost's maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_APP_PACKAGE_NAME waypost)
set(CPACK_DEBIAN_APP_PACKAGE_SECTION science)
set(CPACK_DEBIAN_APP_DESCRIPTION "The window and the command line, with samples and the manual.")
# Qt loads these at run time, where shlibdeps cannot see them.
set(CPACK_DEBIAN_APP_PACKAGE_DEPENDS "fonts-inter, libqt6svg6, qt6-image-formats-plugins, qt6-qpa-plugins")
set(CPACK_DEBIAN_APP_PACKAGE_RECOMMENDS "libcanberra-pulse, sound-theme-freedesktop")
set(CPACK_DEBIAN_APP_PACKAGE_SUGGESTS "bluez, fonts-noto-cjk, network-manager")

set(CPACK_DEBIAN_SDK_PACKAGE_NAME waypost-sdk)
set(CPACK_DEBIAN_SDK_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_SDK_DESCRIPTION "The library that embeds a model in an app, with C and C++ headers.")
set(CPACK_DEBIAN_SDK_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/sdk/triggers)

include(CPack)
