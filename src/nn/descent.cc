#include "nn/descent.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/threads.h"

namespace arcwise::nn {
namespace {

// A small treebank gets smaller batches, so that an epoch still takes this many steps.
constexpr int kFewestSteps = 50;
constexpr int kSmallestBatch = 100;
constexpr int kMostPasses = 8;

// For each word. Blind guesses among thousands of classes lose under half of this.
constexpr double kDivergedLoss = 100;

}  // namespace

Descent::Descent(const TrainingJob& job, const DescentSettings& settings)
    : job_(job),
      settings_(settings),
      parameters_(settings.seed, job.start),
      optimizer_(settings),
      shards_(settings.shards) {}

std::vector<Descent::Shard> Descent::DrawShards(uint64_t pass) const {
  Random random(Combine(settings_.seed, pass));
  const auto length_of = [&](int sentence) {
    return sizes_.empty() ? job_.examples.length(sentence) : sizes_[sentence];
  };
  std::vector<int> order = random.Permutation(job_.examples.size());
  std::ranges::stable_sort(order, {}, length_of);

  const int64_t total =
      sizes_.empty() ? words_ : std::ranges::fold_left(sizes_, int64_t{0}, std::plus());
  const int64_t batch = std::min<int64_t>(settings_.batch_words,
                                          std::max<int64_t>(kSmallestBatch, total / kFewestSteps));
  std::vector<Shard> sorted;
  for (const int sentence : order) {
    if (sorted.empty() || sorted.back().size + length_of(sentence) / 2 >= batch / shards_) {
      sorted.push_back({.sentences = {}, .seed = random.Next()});
    }
    sorted.back().sentences.push_back(sentence);
    sorted.back().size += length_of(sentence);
    sorted.back().words += job_.examples.length(sentence);
  }
  std::vector<Shard> shuffled;
  shuffled.reserve(sorted.size());
  for (const int i : random.Permutation(static_cast<int>(sorted.size()))) {
    shuffled.push_back(std::move(sorted[i]));
  }
  return shuffled;
}

TrainingError Descent::RunRound(int round, const Learn& learn) {
  words_ = job_.examples.words();

  const int64_t passes = std::clamp<int64_t>(
      (settings_.epoch_words + words_ / 2) / std::max<int64_t>(words_, 1), 1, kMostPasses);
  std::vector<Shard> shards;
  for (int pass = 0; pass < passes; ++pass) shards.append_range(DrawShards(round * passes + pass));
  double loss = 0;
  for (size_t first = 0; first < shards.size() && std::isfinite(loss); first += shards_) {
    const int count = static_cast<int>(std::min<size_t>(shards_, shards.size() - first));
    const std::span<Shard> batch = std::span(shards).subspan(first, count);
    parameters_.RoundToBytes();
    ParallelFor(count, [&](int i) {
      Random random(batch[i].seed);
      batch[i].loss = learn(i, batch[i].sentences, random);
    });
    int words = 0;
    for (const Shard& shard : batch) {
      loss += shard.loss;
      words += shard.words;
    }
    const double done = static_cast<double>(first) / static_cast<double>(shards.size());
    optimizer_.Step(parameters_, (round + done) / job_.rounds, words);
    job_.progress(done);
  }
  loss /= static_cast<double>(words_ * passes);
  return {"loss", loss, std::isnan(loss) || loss > kDivergedLoss};
}

void Descent::Save(ArchiveWriter& writer) const { parameters_.Save(writer, settings_.quantize); }

void Descent::SaveState(ArchiveWriter& writer) const {
  parameters_.SaveState(writer);
  writer.PutInt("state/steps", optimizer_.steps());
}

void Descent::LoadState(const Archive& archive) {
  parameters_.LoadState(archive);
  optimizer_.set_steps(archive.Int("state/steps", 0, std::numeric_limits<int>::max() / 2));
}

}  // namespace arcwise::nn
