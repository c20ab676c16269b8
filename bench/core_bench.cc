// Reading, writing, the decoders and the perceptron's kernels, each alone.

#include <benchmark/benchmark.h>

#include "base/random.h"
#include "conll/reader.h"
#include "conll/writer.h"
#include "dependency/search/beam.h"
#include "dependency/search/greedy.h"
#include "graph/second_order.h"
#include "linear/kernels.h"
#include "simd/scan.h"
#include "transition/features.h"

namespace arcwise {
namespace {

std::shared_ptr<const Block> SampleBlock() { return BlockReader({{ARCWISE_SAMPLE}}).Next(); }

// Repeats `work`, which handles so many items.
template <typename Work>
void Time(benchmark::State& state, size_t items, Work work) {
  for ([[maybe_unused]] auto _ : state) {
    work();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(items));
}

void FindSeparatorsInBytes(benchmark::State& state) {
  const auto block = SampleBlock();
  std::vector<uint32_t> offsets;
  Time(state, block->text.size(), [&] { FindSeparators(block->text, offsets); });
}
BENCHMARK(FindSeparatorsInBytes);

void ReadBytes(benchmark::State& state) {
  const auto block = SampleBlock();
  Time(state, block->text.size(), [&] { benchmark::DoNotOptimize(ReadSentences(block)); });
}
BENCHMARK(ReadBytes);

void WriteBytes(benchmark::State& state) {
  const auto block = SampleBlock();
  const std::vector<Sentence> sentences = ReadSentences(block);
  std::string text;
  Time(state, block->text.size(), [&] {
    text.clear();
    WriteSentences(sentences, text);
  });
}
BENCHMARK(WriteBytes);

ArcScores RandomScores(int length) {
  Random random(1);
  ArcScores scores;
  scores.Reset(length);
  for (int head = 0; head <= length; ++head) {
    for (int word = 0; word <= length; ++word) scores[head, word] = random.Uniform();
  }
  return scores;
}

void DecodeWords(benchmark::State& state, Decoding decoding) {
  const ArcScores scores = RandomScores(static_cast<int>(state.range()));
  const std::unique_ptr<Decoder> decoder = NewDecoder(decoding);
  std::vector<int> heads;
  Time(state, scores.length(), [&] { decoder->Decode(scores, true, heads); });
}
BENCHMARK_CAPTURE(DecodeWords, undirected, Decoding::kUndirected)->Arg(20)->Arg(100);
BENCHMARK_CAPTURE(DecodeWords, eisner, Decoding::kEisner)->Arg(20)->Arg(100);
BENCHMARK_CAPTURE(DecodeWords, chu_liu_edmonds, Decoding::kChuLiuEdmonds)->Arg(20)->Arg(100);

void DecodeWordsSecondOrder(benchmark::State& state) {
  const ArcScores scores = RandomScores(static_cast<int>(state.range()));
  std::vector<int> heads;
  NewEisnerDecoder()->Decode(scores, true, heads);
  Candidates candidates;
  candidates.Choose(scores, {heads});
  for (Candidates::Arc& arc : candidates.arcs()) arc.score = scores[arc.head, arc.dependent];
  SecondOrderDecoder decoder;
  Time(state, scores.length(), [&] { decoder.Decode(candidates, true, heads); });
}
BENCHMARK(DecodeWordsSecondOrder)->Arg(20)->Arg(100);

class RandomScorer final : public MoveScorer {
 public:
  bool gives_labels() const override { return false; }
  void Score(const TransitionSystem& /*system*/, std::span<const State> /*states*/,
             std::span<MoveScores> scores) override {
    for (MoveScores& moves : scores) {
      for (float& score : moves.scores) score = random_.Uniform();
    }
  }

 private:
  Random random_{1};
};

template <typename Search>
void SearchWords(benchmark::State& state, Search search) {
  constexpr int kLength = 20;
  std::vector<Tree> trees(100);
  for (Tree& tree : trees) tree.Reset(kLength);
  TransitionSystem system(TransitionSystem::Kind::kArcHybrid, true);
  RandomScorer scorer;
  Time(state, trees.size() * kLength, [&] { search.Parse(system, scorer, trees); });
}
BENCHMARK_CAPTURE(SearchWords, greedy, GreedySearch());
BENCHMARK_CAPTURE(SearchWords, beam_of_8, BeamSearch(8));

void HashStateFeatures(benchmark::State& state) {
  FeatureFile features(TransitionFeatures().notations);
  features.Read(TransitionFeatures().rich, "rich");
  const Templates& templates = features[MoveNotation()];
  const WordClasses classes;
  WordTable words(classes, templates.needs);
  const std::vector<Sentence> sentences = ReadSentences(SampleBlock());
  words.Fill(sentences);
  TransitionSystem system(TransitionSystem::Kind::kArcHybrid, true);
  Items items(MoveNotation());
  for (int i = 0; i < kGroupSize; ++i)
    AddState(system, system.Start(i, sentences[i].length()), words, items);
  std::vector<uint32_t> keys(templates.conjunctions.size() * kGroupSize);
  Time(state, keys.size(), [&] {
    HashFeatures(templates, words.cells(0), 0, items.group(0), kGroupSize, keys.data());
  });
}
BENCHMARK(HashStateFeatures);

// Calls `sum` with groups of keys that are spread over a table in which each owns its slot.
template <typename Sum>
void SumFeatures(benchmark::State& state, int bits, int payloads, Sum sum) {
  constexpr size_t kKeysInGroup = 32 * kGroupSize;
  Random random(1);
  TableVector<uint32_t> slots(size_t{1} << bits);
  for (uint32_t& slot : slots) slot = random.Below(payloads) << 8;
  std::vector<uint32_t> keys(256 * kKeysInGroup);
  for (uint32_t& key : keys) key = static_cast<uint32_t>(random.Next()) << 8;
  Time(state, keys.size(), [&] {
    for (size_t first = 0; first < keys.size(); first += kKeysInGroup) {
      sum(Slots{slots.data(), bits}, std::span(keys).subspan(first, kKeysInGroup));
    }
  });
}

// The argument is the bits of the table.
void SumPackedFeatures(benchmark::State& state) {
  std::vector<int32_t> sums(3 * kGroupSize);
  SumFeatures(state, static_cast<int>(state.range()), 1 << 23, [&](Slots slots, auto keys) {
    SumPackedWeights(slots, 3, keys, kGroupSize, sums.data());
  });
}
BENCHMARK(SumPackedFeatures)->Arg(14)->Arg(18)->Arg(22);

void SumRowFeatures(benchmark::State& state) {
  constexpr int kStride = 2 * kRowPadding;
  constexpr int kRows = 1 << 14;
  const TableVector<int8_t> rows(kRows * kStride, 1);
  std::vector<float> scores(kGroupSize * kStride);
  SumFeatures(state, 16, kRows, [&](Slots slots, auto keys) {
    SumWeightRows(slots, rows.data(), kStride, 1, keys, kGroupSize, scores.data());
  });
}
BENCHMARK(SumRowFeatures);

void FindBestColumn(benchmark::State& state) {
  std::vector<float> scores(2 * kRowPadding);
  scores[40] = 1;
  Time(state, 1, [&] { benchmark::DoNotOptimize(BestColumn(scores, scores)); });
}
BENCHMARK(FindBestColumn);

}  // namespace
}  // namespace arcwise
