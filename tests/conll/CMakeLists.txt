arcwise_tests(conll SOURCES conll_test.cc)
