arcwise_library(linear
  SOURCES feature_file.cc feature_namer.cc heaviest_features.cc kernels.cc linear_model.cc
          perceptron.cc perceptron_state.cc templates.cc weight_table.cc word_classes.cc
          word_classes_trainer.cc word_table.cc
  PUBLIC arcwise_model
  PRIVATE arcwise_io arcwise_simd)
