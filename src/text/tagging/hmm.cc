#include "text/tagging/hmm.h"

#include <algorithm>
#include <cmath>

#include "base/strings.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// Bounds the work for a word, however many tags there are.
constexpr size_t kMostTagsOfWord = 32;

// Calls visit(first, second, count) for each row of a table of counts.
template <typename Visit>
void ForEachCount(const Archive& archive, std::string_view key, Visit visit) {
  const std::span<const int32_t> cells = archive.Array<int32_t>(key);
  archive.Require(!cells.empty() && cells.size() % 3 == 0, key);
  for (size_t row = 0; row < cells.size(); row += 3) {
    archive.Require(cells[row + 2] > 0, key);
    visit(cells[row], cells[row + 1], cells[row + 2]);
  }
}

}  // namespace

class Hmm::HmmWorker final : public Worker {
 public:
  explicit HmmWorker(const Hmm& hmm) : hmm_(hmm) {}

  void Fill(std::span<Sentence* const> sentences) override {
    for (Sentence* sentence : sentences) FillOne(*sentence);
  }

  std::vector<Trellis> Explain(Sentence& sentence) override {
    FillOne(sentence);
    const auto name_of = [&](int tag) { return hmm_.tags_[tag].Shown(); };
    return {{"tags, in log-probabilities", viterbi_.Describe(lattice_, name_of)}};
  }

 private:
  void FillOne(Sentence& sentence) {
    lattice_.Start();
    for (const Word& word : sentence.words) {
      const std::span<const Lattice::Node> nodes = hmm_.Emissions(word.form);
      fitting_.clear();
      for (const Lattice::Node& node : nodes) {
        if (hmm_.tags_[node.tag].Fits(word)) fitting_.push_back(node);
      }
      lattice_.AddWord(fitting_.empty() ? nodes : fitting_);
    }
    lattice_.EndSentence();
    edge_scores_.clear();
    lattice_.ForEachEdge([&](int /*column*/, int previous, int tag) {
      edge_scores_.push_back(hmm_.Transition(previous, tag));
    });
    const std::span<const int> best = viterbi_.BestTags(lattice_, edge_scores_);
    for (int i = 0; i < sentence.length(); ++i) hmm_.tags_[best[i]].Fill(sentence.words[i]);
  }

  const Hmm& hmm_;
  std::vector<Lattice::Node> fitting_;
  Lattice lattice_;
  std::vector<float> edge_scores_;
  Viterbi viterbi_;
};

std::array<std::string, 4> Hmm::PseudoWords(std::string_view form) {
  // No real word holds a tab.
  std::string buffer;
  const std::string shape = Concat("\t", Shape(form, buffer));
  return {Concat(shape, "\t", Suffix(form, 3)), Concat(shape, "\t", Suffix(form, 1)), shape, "\t"};
}

Hmm::Hmm(const Archive& archive) : tags_(archive), words_(archive, kWordsKey) {
  ReadBigrams(archive);
  ReadEmissions(archive);
}

void Hmm::ReadBigrams(const Archive& archive) {
  states_.resize(tags_.size() + 1);
  ForEachCount(archive, kBigramsKey, [&](int tag, int next, int count) {
    archive.Require(std::min(tag, next) >= Lattice::kBoundary && std::max(tag, next) < tags_.size(),
                    kBigramsKey);
    bigrams_[{tag, next}] = count;
    State& state = states_[tag - Lattice::kBoundary];
    state.count += count;
    ++state.successors;
    total_ += count;
  });
  for (const State& state : states_) archive.Require(state.count > 0, kBigramsKey);
}

void Hmm::ReadEmissions(const Archive& archive) {
  emissions_.resize(words_.size());
  ForEachCount(archive, kEmissionsKey, [&](int word, int tag, int count) {
    archive.Require(std::min(word, tag) >= 0 && word < words_.size() && tag < tags_.size(),
                    kEmissionsKey);
    emissions_[word].push_back({tag, static_cast<float>(count)});
  });
  for (std::vector<Lattice::Node>& nodes : emissions_) {
    archive.Require(!nodes.empty(), kEmissionsKey);
    std::stable_sort(nodes.begin(), nodes.end(),
                     [](const auto& a, const auto& b) { return a.score > b.score; });
    nodes.resize(std::min(nodes.size(), kMostTagsOfWord));
    for (auto& [tag, score] : nodes)
      score = static_cast<float>(std::log(score / StateOf(tag).count));
  }
  archive.Require(words_.Find(PseudoWords("").back()) != Vocabulary::kAbsent, kWordsKey);
}

std::unique_ptr<Tagger::Worker> Hmm::NewWorker() const {
  return std::make_unique<HmmWorker>(*this);
}

float Hmm::Transition(int previous, int tag) const {
  const auto bigram = bigrams_.find(std::pair(previous, tag));
  const double seen = bigram == bigrams_.end() ? 0 : bigram->second;
  const State& state = StateOf(previous);
  const double lent = state.successors * StateOf(tag).count / total_;
  return static_cast<float>(std::log((seen + lent) / (state.count + state.successors)));
}

std::span<const Lattice::Node> Hmm::Emissions(std::string_view form) const {
  int word = words_.Find(form);
  if (word != Vocabulary::kAbsent) return emissions_[word];
  for (const std::string& pseudo_word : PseudoWords(form)) {
    if (word == Vocabulary::kAbsent) word = words_.Find(pseudo_word);
  }
  return emissions_[word];
}

}  // namespace arcwise
