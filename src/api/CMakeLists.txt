arcwise_library(api
  SOURCES annotator.cc checkpoint.cc english.cc families.cc model.cc parser_spec.cc parsing.cc
          pipeline_training.cc tag_check.cc threads.cc training.cc treebank_files.cc
  PUBLIC arcwise_eval arcwise_model arcwise_tagging arcwise_text
  PRIVATE arcwise_graph arcwise_neural arcwise_transition TBB::tbb)
