arcwise_library(support
  SOURCES support.cc
  PUBLIC arcwise_conll arcwise_simd GTest::gmock)
# Tests have a Hugging Face cache of their own.
arcwise_require(Python3 python3)
set(script ${PROJECT_SOURCE_DIR}/tests/encoder/tiny_encoders.py)
set(cache ${PROJECT_BINARY_DIR}/tiny-encoders)
add_custom_command(OUTPUT ${cache}/seeds/bert COMMAND Python3::Interpreter ${script} ${cache}
                   DEPENDS ${script})
add_custom_target(tiny_encoders DEPENDS ${cache}/seeds/bert)
add_dependencies(arcwise_support tiny_encoders)

target_compile_definitions(arcwise_support PRIVATE
  ARCWISE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ARCWISE_TINY_ENCODERS="${cache}")
