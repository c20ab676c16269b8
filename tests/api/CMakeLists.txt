arcwise_tests(api SOURCES contract_test.cc reference_test.cc LIBRARIES arcwise_api)
