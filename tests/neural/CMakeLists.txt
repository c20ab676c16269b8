arcwise_tests(neural
  SOURCES family_test.cc kernels_test.cc layers_test.cc nets_test.cc pretrained_test.cc
          vector_file_test.cc
  LIBRARIES arcwise_engine arcwise_io arcwise_neural)
