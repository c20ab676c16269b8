arcwise_library(report
  SOURCES leaderboard.cc table.cc
  PUBLIC arcwise_eval
  PRIVATE nlohmann_json::nlohmann_json)
