arcwise_library(public
  SOURCES batch.cc evaluate.cc model.cc narration.cc parse_files.cc pieces.cc
          pipe.cc sentence.cc train.cc word_finder.cc
  PUBLIC arcwise_api
  PRIVATE arcwise_report arcwise_simd ${CMAKE_DL_LIBS})

# The built-in model is found from where the shared library lies, so an installation can be moved.
file(RELATIVE_PATH models ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/arcwise)
target_compile_definitions(arcwise_public PRIVATE ARCWISE_MODELS_FROM_LIBRARY="${models}")
