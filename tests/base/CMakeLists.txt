arcwise_tests(base SOURCES threads_test.cc)
