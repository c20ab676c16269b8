arcwise_tests(report SOURCES diagram_test.cc LIBRARIES arcwise_report)
