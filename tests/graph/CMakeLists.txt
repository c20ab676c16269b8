arcwise_tests(graph SOURCES decoder_test.cc LIBRARIES arcwise_graph)
