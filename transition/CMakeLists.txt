arcwise_library(transition
  SOURCES beam.cc greedy.cc oracle.cc search.cc system.cc
  PUBLIC arcwise_model Boost::headers)
