arcwise_tests(report SOURCES bootstrap_test.cc chart_test.cc diagram_test.cc LIBRARIES arcwise_report)
