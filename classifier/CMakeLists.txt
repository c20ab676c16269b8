arcwise_library(classifier
  SOURCES family.cc linear.cc linear_trainer.cc net.cc net_learner.cc net_settings.cc pooling.cc
          terms.cc
  PUBLIC arcwise_classification arcwise_encoder arcwise_linear)
