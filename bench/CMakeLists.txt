arcwise_require(benchmark libbenchmark-dev CONFIG)

add_executable(arcwise_bench core_bench.cc neural_bench.cc)
target_link_libraries(arcwise_bench PRIVATE
  arcwise_graph arcwise_neural arcwise_simd arcwise_transition benchmark::benchmark_main)
target_compile_definitions(arcwise_bench PRIVATE
  ARCWISE_SAMPLE="${PROJECT_SOURCE_DIR}/data/sample/en_sample-ud-train.conllu")

add_executable(arcwise_library_bench library_bench.cc)
target_link_libraries(arcwise_library_bench PRIVATE arcwise::arcwise arcwise_engine)
