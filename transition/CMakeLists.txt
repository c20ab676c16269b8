arcwise_library(transition
  SOURCES beam_learner.cc family.cc features.cc greedy_learner.cc move_finder.cc templates.cc
  PUBLIC arcwise_dependency)
