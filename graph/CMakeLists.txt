arcwise_library(graph
  SOURCES arc_scorer.cc candidates.cc family.cc graph_finder.cc learner.cc part_scorer.cc
          second_order.cc shortlist_learner.cc templates.cc
  PUBLIC arcwise_dependency)
