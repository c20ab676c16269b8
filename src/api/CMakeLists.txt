arcwise_library(api
  SOURCES annotator.cc checkpoint.cc english.cc families.cc model.cc parser_spec.cc parsing.cc
          pipeline_training.cc tag_check.cc threads.cc training.cc treebank_files.cc
  PUBLIC arcwise_eval arcwise_model arcwise_tagging arcwise_text
  PRIVATE arcwise_graph arcwise_neural arcwise_transition TBB::tbb)

# The built-in model is installed with the program. The build tree has a link to it.
set(english ${PROJECT_SOURCE_DIR}/data/english)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/arcwise)
file(CREATE_LINK ${english}/english.model ${PROJECT_BINARY_DIR}/share/arcwise/english.model SYMBOLIC)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_source_files_properties(english.cc PROPERTIES
  COMPILE_DEFINITIONS ARCWISE_DATA_FROM_PROGRAM="${data_from_program}")
install(FILES ${english}/english.model ${english}/README.md ${english}/LICENSE.txt
        DESTINATION ${CMAKE_INSTALL_DATADIR}/arcwise)
