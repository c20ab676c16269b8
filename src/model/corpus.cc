#include "model/corpus.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/threads.h"

namespace arcwise {
namespace {

// So gold is at least a fifth of what a model sees, unless there is very little of it.
constexpr int64_t kSilverForEachGoldWord = 4;
constexpr int64_t kFewestWordsInPortion = 20000;

}  // namespace

int Corpus::CountPortions(int64_t gold_words, const Silver& silver) {
  const int64_t most = std::max(kFewestWordsInPortion, kSilverForEachGoldWord * gold_words);
  return static_cast<int>(std::min<int64_t>(silver.parts(), (silver.words() + most - 1) / most));
}

Corpus::Corpus(Examples gold, const Silver* silver, int epochs, int seed)
    : gold_(std::move(gold)), silver_(silver), epochs_(epochs), seed_(seed) {
  if (silver == nullptr) return;
  portions_ = CountPortions(gold_.words(), *silver);
  if (epochs >= std::numeric_limits<int>::max() / portions_)
    FailUsage("--epochs: found ", epochs, ", too many for so much silver data");
}

bool Corpus::MoveOn(int round, Examples& examples) const {
  if (round == 0 || silver_ == nullptr) return false;
  examples = {};
  ReleaseFreeMemory();
  examples = ExamplesOf(round);
  return true;
}

Examples Corpus::ExamplesOf(int round) const {
  if (silver_ == nullptr || round + 1 == rounds()) return gold_;
  const std::vector<int> order =
      Random(Combine(seed_, round / portions_)).Permutation(silver_->parts());
  const size_t portion = round % portions_;
  const size_t first = order.size() * portion / portions_;
  std::vector<Examples> parts(order.size() * (portion + 1) / portions_ - first);
  ParallelFor(parts.size(), [&](size_t i) { parts[i] = silver_->Part(order[first + i]); });
  Examples examples = gold_.Copy();
  for (const Examples& part : parts) examples.Append(part);
  return examples;
}

}  // namespace arcwise
