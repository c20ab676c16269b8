arcwise_library(library
  SOURCES batch.cc classifier.cc classify_files.cc evaluate.cc file_stream.cc forest.cc get.cc
          grammar.cc input_parts.cc languages.cc match_cells.cc model.cc narration.cc parse_files.cc
          pipe.cc relatives.cc search.cc search_files.cc sentence.cc train.cc tree.cc
          treebank_release.cc word_finder.cc word_rows.cc
  PUBLIC arcwise_engine
  PRIVATE arcwise_grammar arcwise_report arcwise_search arcwise_simd ${CMAKE_DL_LIBS})

# The built-in model is found from where the shared library lies, so an installation can be moved.
file(RELATIVE_PATH models ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR}/arcwise)
target_compile_definitions(arcwise_library PRIVATE ARCWISE_MODELS_FROM_LIBRARY="${models}")
