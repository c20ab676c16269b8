arcwise_library(graph
  SOURCES arc_scorer.cc candidates.cc chu_liu_edmonds.cc decoder.cc eisner.cc family.cc
          graph_finder.cc learner.cc observers.cc part_scorer.cc pieces.cc second_order.cc
          spanning_tree.cc templates.cc
  PUBLIC arcwise_labelling arcwise_model)
