arcwise_library(text
  SOURCES characters.cc chunk_reader.cc expansions.cc gold_text.cc passages.cc pieces.cc
          tables_trainer.cc token_features.cc tokenized_chunk.cc tokenizer.cc tokenizer_templates.cc
          tokenizer_trainer.cc
  PUBLIC arcwise_learning
  PRIVATE arcwise_simd ICU::uc)
