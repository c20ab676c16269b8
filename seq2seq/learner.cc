#include "seq2seq/learner.h"

#include <algorithm>
#include <deque>
#include <ranges>

#include "base/error.h"
#include "dependency/decoding/pieces.h"
#include "nn/descent.h"
#include "seq2seq/symbols.h"

namespace arcwise::nn {
namespace {

void ReportLongTrees(const ParserJob& job) {
  const auto is_long = [](const Sentence& tree) { return tree.length() > kLongestPiece; };
  const auto count = std::ranges::count_if(job.gold_sentences(), is_long);
  if (count == job.gold)
    Fail("found only trees of over ", kLongestPiece,
         " words, expected some shorter ones to train seq2seq on");
  if (count > 0)
    job.warn(Concat("leaving out ", count, " trees of over ", kLongestPiece, " words"));
}

class Seq2SeqTrainer final : public Trainer {
 public:
  Seq2SeqTrainer(const ParserJob& job, const Seq2SeqSettings& settings)
      : job_(job),
        descent_(job, settings),
        words_(job, job.sentences, settings, Lexicon::Kind::kWords, descent_.parameters()),
        symbols_(settings, job.start) {
    ReportLongTrees(job);
    for (const Sentence& tree : job.gold_sentences()) symbols_.Learn(tree);
    for (int shard = 0; shard < descent_.shards(); ++shard)
      learners_.emplace_back(descent_.parameters(), settings, words_, symbols_);
  }

  TrainingError TrainRound(int round) override {
    return descent_.RunRound(round, [&](int shard, std::span<const int> batch, Random& random) {
      return learners_[shard].Learn(job_.sentences, batch, random);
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
  const ParserJob& job_;
  Descent descent_;
  InputTable words_;
  Symbols symbols_;

  std::deque<Seq2SeqLearner> learners_;
};

}  // namespace

double Seq2SeqLearner::Learn(std::span<const Sentence> sentences, std::span<const int> batch,
                             Random& random) {
  std::vector<std::pair<const Sentence*, std::vector<int>>> examples;
  for (const int index : batch) {
    std::vector<int> target = symbols_.Of(sentences[index]);
    if (sentences[index].length() <= kLongestPiece &&
        !std::ranges::contains(target, Vocabulary::kAbsent))
      examples.emplace_back(&sentences[index], std::move(target));
  }
  if (examples.empty()) return 0;
  std::ranges::stable_sort(examples, std::greater(),
                           [](const auto& one) { return one.second.size(); });

  std::vector<Word> words;
  std::vector<int> lengths;
  std::vector<std::span<const int>> targets;
  for (const auto& [sentence, target] : examples) {
    const std::vector<Word>& own = sentence->words;
    reverses_ ? words.append_range(own | std::views::reverse) : words.append_range(own);
    lengths.push_back(sentence->length());
    targets.emplace_back(target);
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
