arcwise_library(cli
  SOURCES arguments.cc bench.cc classify.cc command_line.cc commands.cc common.cc compare.cc
          comparison.cc completion.cc console.cc draw.cc eval.cc formats.cc get.cc grammar_answer.cc
          grammars.cc info.cc manual.cc parse.cc parser_options.cc predictions.cc reporting.cc
          run.cc search.cc selection.cc splits.cc test_input.cc trace.cc trace_labels.cc
          trace_text.cc trace_view.cc train.cc
  PUBLIC arcwise_library arcwise_report
  PRIVATE arcwise_simd Boost::program_options)
target_compile_definitions(arcwise_cli PRIVATE ARCWISE_VERSION="${PROJECT_VERSION}")

# The commands only arrange the work of other folders, so optimising further just slows the build.
target_compile_options(arcwise_cli PRIVATE -O1)
