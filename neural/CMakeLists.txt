arcwise_library(neural
  SOURCES family.cc
          kernels/cells.cc kernels/elementwise.cc kernels/fixed_point.cc kernels/products.cc
          kernels/training_products.cc kernels/updates.cc
          input/lexicon.cc input/vector_file.cc input/window.cc
          layers/biaffine.cc layers/feed_forward.cc layers/loss.cc
          layers/optimizer.cc layers/orthogonalize.cc layers/parameters.cc layers/recurrent.cc
          parsing/biaffine_parser.cc parsing/channel_products.cc parsing/embeddings.cc
          parsing/encoder.cc parsing/linear.cc parsing/stored_matrix.cc parsing/tag_finder.cc
          parsing/tree_finder.cc parsing/window_parser.cc parsing/window_scorer.cc
          training/biaffine_learner.cc training/biaffine_trainer.cc training/descent.cc
          training/encoder_net.cc training/heads.cc training/input_table.cc training/pretrained.cc
          training/window_learner.cc training/window_net.cc training/window_trainer.cc
  PUBLIC arcwise_graph arcwise_labelling arcwise_model arcwise_tagging arcwise_transition
  PRIVATE arcwise_io arcwise_simd absl::str_format)
