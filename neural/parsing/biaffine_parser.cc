#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "dependency/tree_repair.h"
#include "encoder/encoder.h"
#include "neural/parsing/embeddings.h"
#include "neural/parsing/parsers.h"
#include "neural/parsing/tag_finder.h"
#include "neural/parsing/tree_finder.h"

namespace arcwise::nn {
namespace {

// Enough to fill the tiles of a product, and few enough to stay in the second-level cache.
constexpr size_t kSentencesInStep = 32;

class BiaffineParser final : public Parser {
 public:
  BiaffineParser(const Archive& archive, const BiaffineSettings& settings, const Scheme& scheme)
      : archive_(archive),
        settings_(settings),
        scheme_(scheme),
        encoder_(Encoder::Load(archive, settings, Encoder::Reads::kWordsAndTags)),
        tree_model_(archive, settings, scheme, encoder_->size()) {
    if (settings.untagged > 0) tag_model_.emplace(archive, encoder_->size());
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<BiaffineWorker>(*this);
  }

  Needs needs() const override {
    if (is_pretrained()) return Needs::kNothing;
    if (tag_model_) return Needs::kOwnTagsOrNone;
    return settings_.bare > 0 ? Needs::kCoarseTags : Needs::kFineTags;
  }
  bool gives_labels() const override { return true; }

  Description Describe() const override {
    Description description = encoder_->Describe();
    description.facts.emplace_back("predicts tags", tag_model_ ? "yes" : "no");
    return description;
  }

  // The net reads no labels, so a label's vector is the one that scores it.
  std::vector<NamedVectors> Embeddings() const override {
    std::vector<NamedVectors> all;
    if (!is_pretrained()) all = InputVectors(archive_, settings_, scheme_);
    const StoredMatrix outputs(archive_, "labels/output/weights", scheme_.labels().size(),
                               tree_model_.size);
    all.push_back(LabelVectors(scheme_, outputs, 0));
    return all;
  }

 private:
  bool is_pretrained() const { return settings_.encoder == EncoderKind::kPretrained; }

  class BiaffineWorker final : public Worker {
   public:
    explicit BiaffineWorker(const BiaffineParser& parser)
        : parser_(parser),
          encoder_(parser.encoder_->NewWorker()),
          finder_(parser.tree_model_),
          repair_(parser.scheme_),
          trees_(kSentencesInStep) {
      if (parser.tag_model_) tag_finder_.emplace(*parser.tag_model_);
    }

    void Parse(std::span<Sentence> sentences) override {
      ForEachStep(sentences, [&](std::span<Sentence*> some) { ParseInStep(some, {}); });
    }

    void ParseWithMargins(std::span<Sentence> sentences, std::span<Margins> margins) override {
      ForEachStep(sentences, [&](std::span<Sentence*> some) {
        std::vector<Margins> own;
        for (const Sentence* sentence : some) own.push_back(margins[sentence - sentences.data()]);
        ParseInStep(some, MarginObserver(own), own);
        for (size_t i = 0; i < some.size(); ++i) margins[some[i] - sentences.data()] = own[i];
      });
    }

    Trace Explain(Sentence& sentence, const Tree* /*gold*/) override {
      Trace trace;
      std::array one = {&sentence};
      ParseInStep(one, CandidateObserver(trace));
      return trace;
    }

   private:
    // Visits groups of sentences of like length.
    template <typename Visit>
    void ForEachStep(std::span<Sentence> sentences, Visit visit) {
      by_length_.clear();
      for (Sentence& sentence : sentences) by_length_.push_back(&sentence);
      std::ranges::sort(by_length_, std::greater(), &Sentence::length);
      for (std::span<Sentence*> rest = by_length_; !rest.empty();) {
        const size_t count = std::min(kSentencesInStep, rest.size());
        visit(rest.first(count));
        rest = rest.subspan(count);
      }
    }

    void ParseInStep(std::span<Sentence*> sentences, const PieceObserver& observer,
                     std::span<Margins> margins = {}) {
      Linear::Input& words = encoder_->Encode(sentences);
      const std::span<Tree> trees = std::span(trees_).first(sentences.size());
      for (size_t i = 0; i < trees.size(); ++i) trees[i].Reset(sentences[i]->length());
      finder_.Find(words, trees, observer);
      if (tag_finder_) tag_finder_->Fill(words, sentences);
      for (int i = 0, first = 0; i < std::ssize(trees); first += trees[i++].length()) {
        Tree& tree = trees[i];
        if (!repair_.Obeys(*sentences[i], tree)) {
          const Tree found = tree;
          const ConstFloats rows = words.values().Rows(first, tree.length());
          repair_.Repair(*sentences[i], tree,
                         std::bind_front(&TreeFinder::ScoreAgain, &finder_, rows));
          if (!margins.empty()) DoubtMovedWords(found, tree, margins[i]);
        }
        parser_.scheme_.Annotate(tree, *sentences[i]);
      }
      if (!margins.empty()) finder_.FindLabelMargins(words.values(), trees, margins);
    }

    const BiaffineParser& parser_;
    std::unique_ptr<Encoder::Worker> encoder_;
    TreeFinder finder_;
    TreeRepair repair_;
    std::optional<TagFinder> tag_finder_;
    std::vector<Sentence*> by_length_;
    std::vector<Tree> trees_;
  };

  const Archive& archive_;
  const BiaffineSettings& settings_;
  const Scheme& scheme_;
  std::unique_ptr<const Encoder> encoder_;
  TreeModel tree_model_;
  std::optional<TagModel> tag_model_;
};

}  // namespace

std::unique_ptr<Parser> LoadBiaffineParser(const Archive& archive, const BiaffineSettings& settings,
                                           const Scheme& scheme) {
  return std::make_unique<BiaffineParser>(archive, settings, scheme);
}

}  // namespace arcwise::nn
