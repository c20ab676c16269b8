arcwise_tests(learning SOURCES learning_test.cc LIBRARIES arcwise_learning)
