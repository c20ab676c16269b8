arcwise_library(engine
  SOURCES calibrating.cc data_files.cc dependency_task.cc english.cc families.cc folds.cc
          label_task.cc named_features.cc neighbours.cc phrase_task.cc pipeline_training.cc
          source_parts.cc sources.cc stream.cc tree_task.cc
  PUBLIC arcwise_classification arcwise_dependency arcwise_report arcwise_training
  PRIVATE ${ARCWISE_FAMILIES})
