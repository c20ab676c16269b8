arcwise_library(dependency
  SOURCES annotator.cc annotator_pool.cc calibration.cc confidence.cc constraints.cc
          feature_language.cc parser_method.cc parser_model.cc perceptron_settings.cc ranking.cc
          scheme.cc stand_ins.cc tag_check.cc tracing.cc tree_repair.cc two_stage.cc
          two_stage_trainer.cc decoding/chu_liu_edmonds.cc decoding/decoder.cc decoding/eisner.cc
          decoding/observers.cc decoding/pieces.cc decoding/spanning_tree.cc
          labelling/label_templates.cc labelling/labeller.cc labelling/labeller_trainer.cc
          labelling/lowerer.cc labelling/sure_labels.cc labelling/tree_features.cc
          phrases/head_table.cc phrases/label_templates.cc phrases/reduction.cc search/beam.cc
          search/greedy.cc search/margins.cc search/oracle.cc search/search.cc search/system.cc
          search/trace.cc
  PUBLIC arcwise_brackets arcwise_linear arcwise_text Boost::headers
  PRIVATE arcwise_simd absl::cleanup)
