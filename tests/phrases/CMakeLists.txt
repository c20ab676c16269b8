arcwise_tests(phrases
  SOURCES brackets_test.cc reduction_test.cc seq2seq_test.cc
  LIBRARIES arcwise_engine arcwise_seq2seq)
