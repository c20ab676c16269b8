arcwise_library(transition
  SOURCES beam.cc beam_learner.cc family.cc features.cc greedy.cc greedy_learner.cc oracle.cc
          search.cc system.cc templates.cc
  PUBLIC arcwise_labelling arcwise_model Boost::headers)
