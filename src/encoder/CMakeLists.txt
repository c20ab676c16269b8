arcwise_library(encoder
  SOURCES encoder.cc encoder_trainer.cc input_table.cc lexicon.cc recurrent_encoder.cc
          recurrent_net.cc settings.cc vector_file.cc word_vectors.cc hub/folder.cc
          hub/safetensors.cc hub/tokenizer_files.cc pretrained/fine_tuning.cc
          pretrained/importing.cc pretrained/pretrained_encoder.cc pretrained/transformer.cc
          pretrained/transformer_layer_net.cc pretrained/windows.cc subwords/byte_pairs.cc
          subwords/character_table.cc subwords/subwords.cc subwords/unigram.cc
          subwords/word_piece.cc
  PUBLIC arcwise_nn Boost::headers
  PRIVATE ICU::uc nlohmann_json::nlohmann_json)
