arcwise_library(api
  SOURCES annotator.cc annotator_pool.cc calibrating.cc checkpoint.cc confidence.cc english.cc families.cc finishing.cc model.cc
          neighbours.cc parser_spec.cc parsing.cc pipeline_training.cc ranking.cc tag_check.cc
          tracing.cc training.cc treebank_files.cc
  PUBLIC arcwise_eval arcwise_model arcwise_tagging arcwise_text
  PRIVATE ${ARCWISE_FAMILIES} absl::cleanup)
