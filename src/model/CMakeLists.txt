arcwise_library(model
  SOURCES archive.cc examples.cc hashed_table.cc scorer.cc settings.cc spec.cc task.cc vocabulary.cc
          weighted_features.cc
  PUBLIC arcwise_conll)
