#include <optional>

#include "dependency/labelling/labeller.h"
#include "dependency/search/search.h"
#include "dependency/two_stage.h"
#include "neural/parsing/embeddings.h"
#include "neural/parsing/parsers.h"
#include "neural/parsing/window_scorer.h"

namespace arcwise::nn {
namespace {

// The words that are parsed in step: few enough that their products stay in the second-level cache.
constexpr int kWordsInStep = 200;

class WindowWorker final : public HeadFinder::Worker {
 public:
  WindowWorker(const WindowModel& model, Search search)
      : scorer_(model), search_(std::move(search)) {}

  bool reads_words() const override { return false; }

  std::span<Tree> FindHeads(std::span<const Sentence> sentences, const WordTable& words) override {
    return ParseWithMargins(sentences, words, {});
  }

  std::span<Tree> ParseWithMargins(std::span<const Sentence> sentences, const WordTable& /*words*/,
                                   std::span<Margins> margins) override {
    trees_.resize(std::max(trees_.size(), sentences.size()));
    for (size_t first = 0, end = 0; first < sentences.size(); first = end) {
      for (int words = 0; end < sentences.size() && words < kWordsInStep; ++end)
        words += sentences[end].length();
      const std::span<const Sentence> some = sentences.subspan(first, end - first);
      scorer_.Prepare(some);
      const std::span<Tree> found =
          margins.empty() ? search_.Parse(some, scorer_)
                          : search_.ParseWithMargins(some, scorer_, margins.subspan(first));
      std::ranges::swap_ranges(found, std::span(trees_).subspan(first));
    }
    return std::span(trees_).first(sentences.size());
  }

  Trace Explain(const Sentence& sentence, const FeatureNamer& /*namer*/, const Tree* gold,
                Tree& tree) override {
    scorer_.Prepare({&sentence, 1});
    return search_.Explain(sentence, {.scorer = &scorer_, .gold = gold}, tree);
  }

  std::vector<ScoredTree> Rank(const Sentence& sentence, const WordTable& /*words*/,
                               int count) override {
    scorer_.Prepare({&sentence, 1});
    return search_.Rank(sentence, scorer_, count);
  }

 private:
  WindowScorer scorer_;
  Search search_;
  std::vector<Tree> trees_;
};

class WindowParser final : public Parser {
 public:
  WindowParser(const Archive& archive, const WindowSettings& settings, const Scheme& scheme)
      : archive_(archive), settings_(settings), scheme_(scheme), model_(archive, settings, scheme) {
    if (model_.window.gives_labels()) return;
    const FeatureFile features =
        LabellingFeatures(archive.Text("templates"), archive.CorruptionMessage());
    classes_ = WordClasses::Load(archive);
    labeller_ = std::make_unique<Labeller>(archive, features, scheme);
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return NewTwoStageWorker(std::make_unique<WindowWorker>(model_, Search(settings_, scheme_)),
                             labeller_.get(), classes_,
                             labeller_ ? labeller_->needs() : WordNeeds(), scheme_);
  }

  Needs needs() const override {
    return settings_.bare > 0 ? Needs::kCoarseTags : Needs::kFineTags;
  }

  bool gives_labels() const override { return true; }
  bool ranks() const override { return settings_.beam > 1; }

  Description Describe() const override {
    const ChannelProducts& words = model_.channels.front();
    return {
        {{"inputs", Concat(model_.window.size())},
         {"outputs", Concat(model_.window.outputs())},
         {"word embedding", Concat(words.embedding().rows(), " x ", words.embedding().columns())},
         {"pre-computed words", Concat(words.precomputed())}},
        ""};
  }

  std::vector<NamedVectors> Embeddings() const override {
    std::vector<NamedVectors> all = InputVectors(archive_, settings_, scheme_);
    for (size_t i = 0; i < model_.channels.size(); ++i) {
      if (model_.window.channels()[i].source != Channel::Source::kLabels) continue;
      all.push_back(LabelVectors(scheme_, model_.channels[i].embedding(), -kNoLabel));
    }
    return all;
  }

 private:
  const Archive& archive_;
  const WindowSettings& settings_;
  const Scheme& scheme_;
  WindowModel model_;
  WordClasses classes_;
  std::unique_ptr<Labeller> labeller_;  // Null if the net labels.
};

}  // namespace

FeatureFile LabellingFeatures(std::string_view text, std::string_view name) {
  FeatureFile features(std::array{&LabelNotation(), &LoweringNotation()});
  features.Read(text, name);
  return features;
}

std::unique_ptr<Parser> LoadWindowParser(const Archive& archive, const WindowSettings& settings,
                                         const Scheme& scheme) {
  return std::make_unique<WindowParser>(archive, settings, scheme);
}

}  // namespace arcwise::nn
