arcwise_library(text
  SOURCES edits.cc lemmatizing/lemma_ranking.cc lemmatizing/lemma_rule.cc
          lemmatizing/lemma_tables.cc lemmatizing/lemmatizer.cc lemmatizing/lemmatizer_trainer.cc
          tagging/ambiguities.cc tagging/hmm.cc tagging/hmm_trainer.cc tagging/missing_tags.cc
          tagging/pass_decoder.cc tagging/passes.cc tagging/perceptron_tagger.cc
          tagging/perceptron_tagger_trainer.cc tagging/short_clauses.cc tagging/tag_dictionary.cc
          tagging/tag_set.cc tagging/tagger.cc tagging/tagger_templates.cc tagging/viterbi.cc
          tagging/word_features.cc tokenizing/abbreviations.cc tokenizing/characters.cc
          tokenizing/chunk_reader.cc tokenizing/expansions.cc tokenizing/gold_text.cc
          tokenizing/line_ends.cc tokenizing/passages.cc tokenizing/piece_finder.cc
          tokenizing/splitter.cc tokenizing/splitter_trainer.cc tokenizing/tables.cc
          tokenizing/tables_trainer.cc tokenizing/token_features.cc tokenizing/token_type.cc
          tokenizing/tokenized_chunk.cc tokenizing/tokenizer.cc tokenizing/tokenizer_templates.cc
          tokenizing/tokenizer_trainer.cc
  PUBLIC arcwise_linear
  PRIVATE arcwise_simd ICU::uc)
