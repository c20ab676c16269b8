arcwise_library(eval
  SOURCES aligned_scores.cc alignment.cc evaluate.cc scores.cc
  PUBLIC arcwise_conll)
