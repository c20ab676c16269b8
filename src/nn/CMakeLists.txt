arcwise_library(nn
  SOURCES descent.cc linear.cc settings.cc stored_matrix.cc kernels/byte_factor.cc
          kernels/byte_products.cc kernels/cells.cc kernels/elementwise.cc kernels/fixed_point.cc
          kernels/normalizing.cc kernels/products.cc kernels/training_products.cc kernels/updates.cc
          layers/feed_forward.cc layers/layer_norm.cc layers/loss.cc layers/optimizer.cc
          layers/orthogonalize.cc layers/parameters.cc layers/recurrent.cc layers/self_attention.cc
          layers/unrolled_dense.cc
  PUBLIC arcwise_model
  PRIVATE arcwise_simd)
