arcwise_library(training
  SOURCES checkpoint.cc epochs.cc
  PUBLIC arcwise_model)
