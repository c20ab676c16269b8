# Unlike the other tests, this links the shared library, and so sees only what that exports.
arcwise_tests(library SOURCES public_test.cc LIBRARIES arcwise::arcwise)
target_compile_definitions(library_tests PRIVATE
  ARCWISE_SAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/data/sample")
