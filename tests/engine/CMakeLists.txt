arcwise_tests(engine 
  SOURCES calibration_test.cc constraints_test.cc contract_test.cc corpus_test.cc reference_test.cc
          toy_task_test.cc
  LIBRARIES arcwise_cli)
