arcwise_tests(learning SOURCES calibration_test.cc learning_test.cc LIBRARIES arcwise_learning)
