#include <optional>

#include "labelling/labeller.h"
#include "neural/parsing/embeddings.h"
#include "neural/parsing/parsers.h"
#include "neural/parsing/window_scorer.h"
#include "transition/search.h"

namespace arcwise::neural {
namespace {

// The words that are parsed in step: few enough that their products stay in the second-level cache.
constexpr int kWordsInStep = 200;

struct LabellingStage {
  WordClasses classes;
  Labeller labeller;
};

class WindowParser final : public Parser {
 public:
  WindowParser(const Archive& archive, const Settings& settings, const Scheme& scheme)
      : archive_(archive), settings_(settings), scheme_(scheme), model_(archive, settings, scheme) {
    if (model_.window.gives_labels()) return;
    const FeatureFile features = LabellingFeatures(archive.Text("templates"), archive.Accusation());
    labelling_.emplace(WordClasses::Load(archive), Labeller(archive, features, scheme));
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<WindowWorker>(*this);
  }

  Needs needs() const override {
    return settings_.Float("bare") > 0 ? Needs::kCoarseTags : Needs::kFineTags;
  }

  bool gives_labels() const override { return true; }
  bool ranks() const override { return settings_.Int("beam") > 1; }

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
  class WindowWorker final : public Worker {
   public:
    explicit WindowWorker(const WindowParser& parser)
        : scheme_(parser.scheme_), scorer_(parser.model_), search_(parser.settings_, scheme_) {
      if (const auto& stage = parser.labelling_) {
        words_.emplace(stage->classes, stage->labeller.needs());
        labeller_.emplace(stage->labeller);
      }
    }

    void Parse(std::span<Sentence> sentences) override { Weigh(sentences, {}); }

    // Without margins, it only parses.
    void Weigh(std::span<Sentence> sentences, std::span<Margins> margins) override {
      trees_.resize(std::max(trees_.size(), sentences.size()));
      for (size_t first = 0, end = 0; first < sentences.size(); first = end) {
        for (int words = 0; end < sentences.size() && words < kWordsInStep; ++end) {
          words += sentences[end].length();
        }
        const std::span<const Sentence> some = sentences.subspan(first, end - first);
        scorer_.Prepare(some);
        const std::span<Tree> found = margins.empty()
                                          ? search_.Parse(some, scorer_)
                                          : search_.Weigh(some, scorer_, margins.subspan(first));
        std::ranges::swap_ranges(found, std::span(trees_).subspan(first));
      }
      Label(sentences, std::span(trees_).first(sentences.size()), margins);
      for (size_t i = 0; i < sentences.size(); ++i) scheme_.Annotate(trees_[i], sentences[i]);
    }

    Trace Explain(Sentence& sentence, const Tree* gold) override {
      scorer_.Prepare({&sentence, 1});
      Tree tree;
      Trace trace = search_.Explain(sentence, {.scorer = &scorer_, .gold = gold}, tree);
      Label({&sentence, 1}, {&tree, 1}, {});
      scheme_.Annotate(tree, sentence);
      return trace;
    }

    std::vector<ScoredTree> Rank(const Sentence& sentence, int count) override {
      scorer_.Prepare({&sentence, 1});
      std::vector<ScoredTree> ranked = search_.Rank(sentence, scorer_, count);
      for (ScoredTree& scored : ranked) Label({&sentence, 1}, {&scored.tree, 1}, {});
      return ranked;
    }

   private:
    // Unless the net has done so.
    void Label(std::span<const Sentence> sentences, std::span<Tree> trees,
               std::span<Margins> margins) {
      if (!words_ || !labeller_) return;
      words_->Fill(sentences);
      margins.empty() ? labeller_->Label(*words_, trees)
                      : labeller_->Weigh(*words_, trees, margins);
    }

    const Scheme& scheme_;
    WindowScorer scorer_;
    Search search_;
    std::vector<Tree> trees_;
    std::optional<WordTable> words_;
    std::optional<Labeller::Worker> labeller_;
  };

  const Archive& archive_;
  const Settings& settings_;
  const Scheme& scheme_;
  WindowModel model_;
  std::optional<LabellingStage> labelling_;
};

}  // namespace

FeatureFile LabellingFeatures(std::string_view text, std::string_view name) {
  FeatureFile features(std::array{&LabelNotation(), &LoweringNotation()});
  features.Read(text, name);
  return features;
}

std::unique_ptr<Parser> LoadWindowParser(const Archive& archive, const Settings& settings,
                                         const Scheme& scheme) {
  return std::make_unique<WindowParser>(archive, settings, scheme);
}

}  // namespace arcwise::neural
