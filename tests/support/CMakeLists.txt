arcwise_library(support
  SOURCES support.cc
  PUBLIC arcwise_conll arcwise_simd GTest::gmock)
target_compile_definitions(arcwise_support PRIVATE ARCWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
