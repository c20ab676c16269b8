arcwise_tests(classifier
  SOURCES classifiers_test.cc table_test.cc
  LIBRARIES arcwise_library arcwise_classifier)
