arcwise_library(eval
  SOURCES evaluate.cc scores.cc
  PUBLIC arcwise_conll)
