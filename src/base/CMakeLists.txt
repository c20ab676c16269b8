arcwise_library(base
  SOURCES unicode.cc
  PUBLIC absl::strings absl::str_format absl::flat_hash_map absl::flat_hash_set PkgConfig::libxxhash
  PRIVATE ICU::uc)
target_include_directories(arcwise_base PUBLIC ${PROJECT_SOURCE_DIR}/include)
