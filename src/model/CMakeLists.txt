arcwise_library(model
  SOURCES archive.cc calibration.cc hashed_table.cc scheme.cc settings.cc vocabulary.cc
  PUBLIC arcwise_base arcwise_conll
  PRIVATE arcwise_io)
