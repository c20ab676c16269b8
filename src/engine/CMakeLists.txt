arcwise_library(engine
  SOURCES calibrating.cc dependency_task.cc english.cc families.cc named_features.cc neighbours.cc
          pipeline_training.cc stream.cc
  PUBLIC arcwise_dependency arcwise_report arcwise_training
  PRIVATE ${ARCWISE_FAMILIES})
