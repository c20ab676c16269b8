# Without libFuzzer the targets are still compiled, so that they keep up with the code.
function(arcwise_fuzzer name library)
  if(ARCWISE_SANITIZE MATCHES fuzzer)
    add_executable(${name}_fuzzer ${name}_fuzzer.cc)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cc)
  endif()
  target_link_libraries(${name}_fuzzer PRIVATE ${library})
endfunction()

arcwise_fuzzer(conll arcwise_conll)
arcwise_fuzzer(model arcwise_api)
arcwise_fuzzer(vectors arcwise_neural)
