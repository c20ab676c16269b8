arcwise_library(eval
  SOURCES aligned_scores.cc alignment.cc comments.cc evaluate.cc scores.cc
  PUBLIC arcwise_conll)
