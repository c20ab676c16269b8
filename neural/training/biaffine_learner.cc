#include "neural/training/biaffine_learner.h"

#include "encoder/input_table.h"

namespace arcwise::nn {

BiaffineLearner::BiaffineLearner(const ParserJob& job, const BiaffineSettings& settings,
                                 Parameters& parameters, const EncoderTrainer& encoder,
                                 std::span<const Vocabulary> tag_values)
    : job_(job),
      untagged_(settings.untagged),
      bare_(settings.bare),
      copies_(settings.consistency > 0 ? 2 : 1),
      encoder_(encoder.NewNet()),
      arcs_(parameters, settings, encoder_->size()),
      labels_(parameters, settings, encoder_->size(), job.scheme.labels().size()) {
  for (size_t i = 0; i < tag_values.size(); ++i) {
    tags_.emplace_back(parameters, settings, kTagColumns[i], tag_values[i], encoder_->size());
  }
}

void BiaffineLearner::Read(std::span<const int> batch, Random random) {
  for (const int index : batch) {
    const Sentence& sentence = job_.sentences[index];
    const bool is_to_be_tagged = random.Chance(untagged_) && !IsUntagged(sentence);
    const HiddenColumns hidden =
        is_to_be_tagged ? HiddenColumns::All() : HiddenColumns::Draw(bare_, random);
    for (const Word& word : sentence.words) {
      if (is_to_be_tagged) {
        rows_to_tag_.push_back(static_cast<int>(shown_.size()));
        words_to_tag_.push_back(word);
      }
      shown_.push_back(hidden.Hide(word));
    }
    lengths_.push_back(sentence.length());
    trees_.push_back(job_.trees[index]);
  }
}

double BiaffineLearner::Learn(std::span<const int> batch, Random& random) {
  shown_.clear();
  lengths_.clear();
  trees_.clear();
  rows_to_tag_.clear();
  words_to_tag_.clear();
  // Twins hide the same columns, and differ only in what is dropped.
  const Random hiding(random.Next());
  for (int copy = 0; copy < copies_; ++copy) Read(batch, hiding);

  const ConstFloats words = encoder_->Forward(shown_, lengths_, random);
  const Floats d_words = d_words_.Reset(words.rows, words.columns);
  double loss = arcs_.Learn(words, trees_, random, d_words);
  loss += labels_.Learn(words, trees_, random, d_words);
  for (TagHead& head : tags_) loss += head.Learn(words, rows_to_tag_, words_to_tag_, d_words);
  encoder_->Backward(d_words);
  return loss / copies_;
}

}  // namespace arcwise::nn
