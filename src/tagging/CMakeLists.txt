arcwise_library(tagging
  SOURCES hmm.cc hmm_trainer.cc lemmatizer.cc lemmatizer_trainer.cc missing_tags.cc pass_decoder.cc passes.cc
          perceptron_tagger.cc perceptron_tagger_trainer.cc tag_dictionary.cc tag_set.cc tagger.cc
          tagger_templates.cc viterbi.cc word_features.cc
  PUBLIC arcwise_learning)
