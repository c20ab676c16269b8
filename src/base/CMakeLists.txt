arcwise_library(base
  SOURCES cores.cc printable.cc threads.cc unicode.cc
  PUBLIC absl::strings absl::flat_hash_map absl::flat_hash_set absl::inlined_vector
         PkgConfig::libxxhash
  PRIVATE ICU::uc Threads::Threads)
target_include_directories(arcwise_base PUBLIC ${PROJECT_SOURCE_DIR}/include)
