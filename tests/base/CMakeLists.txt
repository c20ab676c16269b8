arcwise_tests(base SOURCES gzip_test.cc hashed_table_test.cc threads_test.cc LIBRARIES arcwise_model)
