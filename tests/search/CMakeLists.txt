arcwise_tests(search
  SOURCES matcher_test.cc
  LIBRARIES arcwise_search)
