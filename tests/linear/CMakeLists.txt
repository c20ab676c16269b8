arcwise_tests(linear SOURCES learning_test.cc LIBRARIES arcwise_linear)
