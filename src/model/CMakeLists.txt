arcwise_library(model
  SOURCES archive.cc corpus.cc examples.cc hashed_table.cc scorer.cc settings.cc silver.cc spec.cc
          task.cc vocabulary.cc weighted_features.cc
  PUBLIC arcwise_conll)
