#ifndef ARCWISE_ENCODER_INPUT_TABLE_H_
#define ARCWISE_ENCODER_INPUT_TABLE_H_

#include <span>
#include <vector>

#include "base/random.h"
#include "encoder/lexicon.h"
#include "model/trainer.h"
#include "nn/layers/parameters.h"

namespace arcwise::nn {

// The columns that training hides in one sentence, so that the net learns to do without them.
struct HiddenColumns {
  // By the setting "bare": XPOS and FEATS, or now and then just one of them.
  static HiddenColumns Draw(float bare, Random& random);
  static HiddenColumns All() { return {true, true, true}; }

  Word Hide(Word word) const;

  bool upos = false;
  bool xpos = false;
  bool feats = false;
};

// A Lexicon of the training data with the table that embeds it. It extends those of the starting
// model, if there is one. Words take the pre-trained vectors that the settings name.
class InputTable {
 public:
  // The sentences stand for the job's examples, one for each. The other arguments outlive the
  // table.
  InputTable(const TrainingJob& job, std::span<const Sentence> sentences,
             const InputSettings& settings, Lexicon::Kind kind, Parameters& parameters);

  const Lexicon& lexicon() const { return lexicon_; }
  Parameter& table() const { return *table_; }

  // As Lexicon::Rows(), but features turn unknown at random: rare ones more often.
  std::span<const int> DrawRows(const Word& word, Random& random, std::vector<int>& rows) const;

  // All but the table, which is saved with the other parameters.
  void Save(ArchiveWriter& writer) const;

  // The `most` frequent words or tags of some sentences, for ChannelProducts.
  void SaveFrequent(ArchiveWriter& writer, std::span<const Sentence> sentences, int most) const;

 private:
  bool HasVector(int row) const;
  void AddFeatures(std::span<const Sentence> sentences);
  void ReportCoverage(std::span<const Sentence> sentences, int size) const;

  const TrainingJob& job_;

  const InputSettings& settings_;
  Lexicon lexicon_;
  Parameter* table_ = nullptr;
  std::vector<std::string> forms_;  // In lower case, if this is the table of words.
  int vectors_ = 0;                 // They fill the first of the learned rows.
  std::vector<float> drop_chances_;
};

}  // namespace arcwise::nn

#endif  // ARCWISE_ENCODER_INPUT_TABLE_H_
