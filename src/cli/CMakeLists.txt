arcwise_library(cli
  SOURCES arguments.cc bench.cc commands.cc common.cc compare.cc console.cc draw.cc eval.cc info.cc
          parse.cc predictions.cc reporting.cc run.cc splits.cc train.cc
  PUBLIC arcwise_api arcwise_report
  PRIVATE arcwise_simd Boost::program_options)

add_executable(arcwise main.cc)
target_link_libraries(arcwise PRIVATE arcwise_cli)
target_compile_definitions(arcwise PRIVATE ARCWISE_VERSION="${PROJECT_VERSION}")
set_target_properties(arcwise PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS arcwise)
