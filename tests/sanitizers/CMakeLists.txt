# Debian's Qt and TBB are not instrumented, so the thread sanitizer has to be told when they hand work over.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
  # TBB's headers would show it only half of each hand-off. parallel.cpp marks them itself.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/core/base/parallel.cpp TARGET_DIRECTORY waypost_base
    PROPERTIES COMPILE_OPTIONS "-fno-sanitize=thread;-DWAYPOST_THREAD_SANITIZER")

  add_library(qt_hand_offs STATIC qt_hand_offs.cpp)
  target_link_libraries(qt_hand_offs PRIVATE Qt6::Core)
  target_compile_options(qt_hand_offs PRIVATE -fno-sanitize=thread)
  target_link_options(qt_hand_offs INTERFACE
    LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
    LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
    LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
  target_link_libraries(waypost_scanners PUBLIC qt_hand_offs) # and so all that have Qt threads

  add_library(plain_fork OBJECT plain_fork.cpp)
  target_compile_options(plain_fork PRIVATE -fno-sanitize=thread)
  target_link_libraries(waypost_test_main INTERFACE $<TARGET_OBJECTS:plain_fork>)
endif()
