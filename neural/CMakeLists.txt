arcwise_library(neural
  SOURCES family.cc settings.cc input/window.cc parsing/biaffine_parser.cc
          parsing/channel_products.cc parsing/embeddings.cc parsing/tag_finder.cc
          parsing/tree_finder.cc parsing/window_parser.cc parsing/window_scorer.cc
          training/biaffine.cc training/biaffine_learner.cc training/biaffine_trainer.cc
          training/heads.cc training/window_learner.cc training/window_net.cc
          training/window_trainer.cc
  PUBLIC arcwise_dependency arcwise_encoder)
