#include "seq2seq/learner.h"

#include <algorithm>
#include <deque>
#include <ranges>

#include "dependency/decoding/pieces.h"
#include "nn/descent.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {
namespace {

class Seq2SeqTrainer final : public Trainer {
 public:
  Seq2SeqTrainer(const ParserJob& job, const Seq2SeqSettings& settings)
      : descent_(job, settings),
        words_(job, job.sentences, settings, Lexicon::Kind::kWords, descent_.parameters()),
        symbols_(settings, job.start) {
    for (const Sentence& tree : job.sentences) symbols_.Learn(tree);
    for (const Sentence& tree : job.sentences) targets_.push_back(symbols_.Of(tree));
    for (int shard = 0; shard < descent_.shards(); ++shard)
      learners_.emplace_back(descent_.parameters(), settings, words_, symbols_.size(),
                             job.sentences, targets_);
  }

  TrainingError TrainEpoch(int epoch) override {
    return descent_.RunEpoch(epoch, [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(batch, random);
    });
  }

  void Save(ArchiveWriter& writer) const override {
    descent_.Save(writer);
    words_.Save(writer);
    symbols_.Save(writer);
  }

  void SaveState(ArchiveWriter& writer) const override { descent_.SaveState(writer); }
  void LoadState(const Archive& state) override { descent_.LoadState(state); }

 private:
  Descent descent_;
  InputTable words_;
  Symbols symbols_;
  std::vector<std::vector<int>> targets_;
  std::deque<Seq2SeqLearner> learners_;
};

}  // namespace

double Seq2SeqLearner::Learn(std::span<const int> batch, Random& random) {
  std::vector<int> order(batch.begin(), batch.end());
  std::erase_if(order, [&](int index) { return sentences_[index].length() > kLongestPiece; });
  if (order.empty()) return 0;
  std::ranges::stable_sort(order, std::greater(),
                           [&](int index) { return targets_[index].size(); });

  std::vector<Word> words;
  std::vector<int> lengths;
  std::vector<std::span<const int>> targets;
  for (const int index : order) {
    const std::vector<Word>& own = sentences_[index].words;
    reverses_ ? words.append_range(own | std::views::reverse) : words.append_range(own);
    lengths.push_back(sentences_[index].length());
    targets.emplace_back(targets_[index]);
  }
  const ConstFloats encoded = encoder_.Forward(words, lengths, random);
  const double loss = decoder_.Learn(encoded, lengths, targets, random,
                                     d_encoded_.Reset(encoded.rows, encoded.columns));
  encoder_.Backward(d_encoded_.view());
  return loss;
}

std::unique_ptr<Trainer> NewSeq2SeqTrainer(const ParserJob& job, const Seq2SeqSettings& settings) {
  return std::make_unique<Seq2SeqTrainer>(job, settings);
}

}  // namespace arcwise::nn
