arcwise_library(seq2seq
  SOURCES attention.cc decoder.cc decoder_net.cc family.cc learner.cc parser.cc search.cc
          sequence_scores.cc settings.cc symbols.cc
  PUBLIC arcwise_dependency arcwise_encoder)
