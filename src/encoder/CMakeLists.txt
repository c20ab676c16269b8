arcwise_library(encoder
  SOURCES encoder.cc encoder_net.cc input_table.cc lexicon.cc settings.cc vector_file.cc
          word_vectors.cc
  PUBLIC arcwise_nn Boost::headers)
