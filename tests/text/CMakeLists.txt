arcwise_tests(text
  SOURCES aligned_scores_test.cc lemmatizer_test.cc tagging_test.cc tokenizer_test.cc
  LIBRARIES arcwise_engine ICU::uc)
