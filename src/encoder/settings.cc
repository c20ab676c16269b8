#include "encoder/settings.h"

#include <filesystem>

#include "encoder/pretrained/importing.h"
#include "encoder/vector_file.h"

namespace arcwise::nn {

void InputSettings::DeclareWords(const SettingVisitor& visit) {
  visit(spelling, {"spelling", kYesOrNo, "read the case, affixes and shape of words"});
  visit(word_size,
        {"word-size", Whole{1, 1024}, "size of a word's embedding, unless --embeddings gives it"});
  visit(embeddings,
        {"embeddings", File{"none"},
         "pre-trained word vectors, as GloVe, word2vec or fastText text", kKeepsMargins});
  visit(tune_embeddings,
        {"tune-embeddings", kYesOrNo, "let training change those vectors", kAdjustable});
  visit(embedding_words, {"embedding-words", Whole{0, 10000000},
                          "keep this many of those vectors, and any that the training data has"});
  visit(spread, {"spread", Real{0, 10}, "standard deviation of new embeddings"});
  visit(word_dropout,
        {"word-dropout", kDropoutRate, "share of the words shown as unknown", kAdjustable});
  visit(rare_dropout,
        {"rare-dropout", Real{0, 100},
         "with this as a, a word or tag seen n times is unknown with the chance a / (a + n)",
         kAdjustable});
}

void InputSettings::Declare(const SettingVisitor& visit) {
  DeclareWords(visit);
  visit(morphology, {"morphology", kYesOrNo, "read UPOS, XPOS and FEATS, not one tag"});
  visit(tag_size, {"tag-size", Whole{1, 1024}, "size of a tag's or label's embedding"});
  visit(bare, {"bare", Real{0, 1},
               "share of the training sentences shown without LEMMA, XPOS and FEATS"});
}

// A pipe could not be read again.
void InputSettings::CheckVectors() const {
  constexpr int kVectorsChecked = 100;
  std::error_code unreadable;
  if (!embeddings.is_file || !std::filesystem::is_regular_file(embeddings.name, unreadable)) return;
  VectorFile file(embeddings.name);
  int checked = 0;
  while (checked < kVectorsChecked && file.Next()) ++checked;
}

void EncoderSettings::Declare(const SettingVisitor& visit) {
  InputSettings::Declare(visit);
  DeclareLayers(visit);
}

void EncoderSettings::DeclareLayers(const SettingVisitor& visit) {
  LayerSettings::Declare(visit);
  visit(cell, {"cell", OneOf{"lstm|gru|rnn|relu-rnn"}, "of the recurrent layers"});
}

void EncoderSettings::DeclarePretrained(const SettingVisitor& visit, DescentSettings& descent) {
  encoder = EncoderKind::kPretrained;
  visit(pretrained.name,
        {"encoder", FolderOrName{},
         "a BERT, RoBERTa or XLM-R model: its folder, or its name in the Hugging Face cache"});
  visit(pretrained.rate,
        {"encoder-rate", Real{0, 1}, "the learning rate of that encoder", kAdjustable});
  visit(pretrained.frozen,
        {"frozen", Real{0, 1}, "share of its layers, from the lowest, that keep their weights",
         kAdjustable});
  visit(dropout, kDropoutSetting);
  visit(descent.epoch_words, {"epoch-words", Whole{0, 100000000},
                              "an epoch repeats less data than this, up to 8 times", kAdjustable});
}

void EncoderSettings::CheckFiles() const {
  encoder == EncoderKind::kPretrained ? CheckEncoder(pretrained.name) : CheckVectors();
}

}  // namespace arcwise::nn
