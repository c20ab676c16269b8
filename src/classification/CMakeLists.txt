arcwise_library(classification
  SOURCES classifier.cc training_labels.cc word_splitter.cc
  PUBLIC arcwise_model arcwise_table
  PRIVATE ICU::uc)
