arcwise_library(labelling
  SOURCES label_templates.cc labeller.cc labeller_trainer.cc lowerer.cc tree_features.cc
          two_stage.cc two_stage_trainer.cc
  PUBLIC arcwise_learning
  PRIVATE arcwise_io)
