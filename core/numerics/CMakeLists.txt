find_package(Boost REQUIRED)
find_package(Eigen3 3.4 REQUIRED GLOBAL)
find_package(nanoflann REQUIRED)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET GLOBAL openblas)
waypost_library(numerics PUBLIC waypost::site Eigen3::Eigen PkgConfig::openblas PRIVATE Boost::headers nanoflann::nanoflann)
# OpenBLAS picks its kernels at run time, so the build needs no -march.
target_compile_definitions(waypost_numerics PUBLIC EIGEN_USE_BLAS)
