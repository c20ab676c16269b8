arcwise_library(api
  SOURCES checkpoint.cc families.cc model.cc parser_spec.cc parsing.cc tag_check.cc threads.cc
          training.cc treebank_files.cc
  PUBLIC arcwise_eval arcwise_model
  PRIVATE arcwise_graph arcwise_neural arcwise_transition TBB::tbb)
