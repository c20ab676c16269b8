add_executable(encode encode.cc)
target_link_libraries(encode PRIVATE arcwise_encoder arcwise_runtime)
