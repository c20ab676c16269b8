arcwise_library(eval
  SOURCES aligned_scores.cc alignment.cc bootstrap.cc bracket_scores.cc breakdown.cc evaluate.cc
          facets.cc scores.cc summary.cc
  PUBLIC arcwise_brackets arcwise_model)

# In a larger unit, GCC runs out of its budget for inlining, and scoring is 5% slower.
set_source_files_properties(aligned_scores.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
