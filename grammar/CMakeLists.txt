arcwise_library(grammar
  SOURCES chart.cc counting.cc family.cc forest.cc grammar.cc notation.cc parser.cc rule_trie.cc
          textbook_charts.cc treebank_grammar.cc trees.cc
  PUBLIC arcwise_dependency
  PRIVATE Boost::headers)
