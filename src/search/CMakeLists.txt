arcwise_library(search
  SOURCES matcher.cc node_tree.cc pattern_parser.cc relations.cc semgrex.cc text_test.cc tregex.cc
  PUBLIC arcwise_brackets
  PRIVATE PkgConfig::re2)
