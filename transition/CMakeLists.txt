arcwise_library(transition
  SOURCES beam.cc beam_learner.cc family.cc features.cc greedy.cc greedy_learner.cc margins.cc
          move_finder.cc oracle.cc search.cc system.cc templates.cc trace.cc
  PUBLIC arcwise_labelling arcwise_model Boost::headers)
