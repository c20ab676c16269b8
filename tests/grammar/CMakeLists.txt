arcwise_tests(grammar
  SOURCES notation_test.cc parsing_test.cc
  LIBRARIES arcwise_library arcwise_grammar)
