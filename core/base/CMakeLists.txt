find_package(fmt REQUIRED GLOBAL)
find_package(TBB REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
waypost_library(base PUBLIC fmt::fmt PRIVATE TBB::tbb PkgConfig::xxhash)
