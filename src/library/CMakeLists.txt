arcwise_library(library
  SOURCES batch.cc classifier.cc classify_files.cc evaluate.cc forest.cc grammar.cc input_parts.cc
          model.cc narration.cc parse_files.cc pipe.cc sentence.cc train.cc tree.cc word_finder.cc
  PUBLIC arcwise_engine
  PRIVATE arcwise_grammar arcwise_report arcwise_simd ${CMAKE_DL_LIBS})

# The built-in model is found from where the shared library lies, so an installation can be moved.
file(RELATIVE_PATH models ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/arcwise)
target_compile_definitions(arcwise_library PRIVATE ARCWISE_MODELS_FROM_LIBRARY="${models}")
