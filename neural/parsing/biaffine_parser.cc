#include <algorithm>
#include <vector>

#include "model/vocabulary.h"
#include "neural/input/tag_columns.h"
#include "neural/parsing/encoder.h"
#include "neural/parsing/parsers.h"
#include "neural/parsing/tree_finder.h"

namespace arcwise::neural {
namespace {

// Enough to fill the tiles of a product, and few enough to stay in the second-level cache.
constexpr size_t kSentencesInStep = 16;

// Predicts one column of tags.
class Tagger {
 public:
  Tagger(const Archive& archive, const TagColumn& column, int encoding)
      : cell_(column.cell),
        values_(archive, column.name),
        layer_(archive, column.name, encoding, values_.size()) {
    for (const std::string& value : values_.strings()) {
      archive.Require(!value.empty() && value.find_first_of("\t\n") == std::string::npos,
                      column.name);
    }
  }

  // Fills in the blank cells. `words` is the sentence's encoding.
  void Tag(ConstFloats words, Sentence& sentence, Linear::Workspace& workspace) const {
    const ConstFloats scores = layer_.Apply(words, workspace);
    for (int i = 0; i < scores.rows; ++i) {
      const std::span<const float> row = scores[i];
      const auto best = static_cast<int>(std::ranges::max_element(row) - row.begin());
      if (sentence.words[i].*cell_ == kBlank) sentence.words[i].*cell_ = values_[best];
    }
  }

 private:
  std::string_view Word::* cell_;
  Vocabulary values_;
  Linear layer_;
};

class BiaffineParser final : public Parser {
 public:
  BiaffineParser(const Archive& archive, const Settings& settings, const Scheme& scheme)
      : scheme_(scheme),
        encoder_(archive, settings),
        tree_model_(archive, settings, scheme, encoder_.size()) {
    if (settings.Float("untagged") == 0) return;
    for (const TagColumn& column : kTagColumns) {
      taggers_.emplace_back(archive, column, encoder_.size());
    }
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<BiaffineWorker>(*this);
  }

  Needs needs() const override { return taggers_.empty() ? Needs::kCoarseTags : Needs::kNothing; }
  bool gives_labels() const override { return true; }

  Description Describe() const override {
    const StoredMatrix& words = encoder_.word_embedding();
    return {{{"word embedding", Concat(words.rows(), " x ", words.columns())},
             {"predicts tags", taggers_.empty() ? "no" : "yes"}},
            ""};
  }

 private:
  class BiaffineWorker final : public Worker {
   public:
    explicit BiaffineWorker(const BiaffineParser& parser)
        : parser_(parser), finder_(parser.tree_model_), trees_(kSentencesInStep) {}

    void Parse(std::span<Sentence> sentences) override {
      by_length_.clear();
      for (Sentence& sentence : sentences) by_length_.push_back(&sentence);
      std::ranges::sort(by_length_, std::greater(), &Sentence::length);
      for (std::span<Sentence*> rest = by_length_; !rest.empty();) {
        const size_t count = std::min(kSentencesInStep, rest.size());
        ParseInStep(rest.first(count));
        rest = rest.subspan(count);
      }
    }

   private:
    void ParseInStep(std::span<Sentence*> sentences) {
      const ConstFloats words = parser_.encoder_.Encode(sentences, encoding_);
      const std::span<Tree> trees = std::span(trees_).first(sentences.size());
      for (size_t i = 0; i < trees.size(); ++i) trees[i].Reset(sentences[i]->length());
      finder_.Find(words, trees);
      int first = 0;
      for (size_t i = 0; i < trees.size(); ++i) {
        parser_.scheme_.Annotate(trees[i], *sentences[i]);
        if (IsUntagged(*sentences[i])) Tag(words.Rows(first, trees[i].length()), *sentences[i]);
        first += trees[i].length();
      }
    }

    void Tag(ConstFloats words, Sentence& sentence) {
      for (const Tagger& tagger : parser_.taggers_) tagger.Tag(words, sentence, tagging_);
    }

    const BiaffineParser& parser_;
    Encoder::Workspace encoding_;
    Linear::Workspace tagging_;
    TreeFinder finder_;
    std::vector<Sentence*> by_length_;
    std::vector<Tree> trees_;
  };

  const Scheme& scheme_;
  Encoder encoder_;
  TreeModel tree_model_;
  std::vector<Tagger> taggers_;
};

}  // namespace

std::unique_ptr<Parser> LoadBiaffineParser(const Archive& archive, const Settings& settings,
                                           const Scheme& scheme) {
  return std::make_unique<BiaffineParser>(archive, settings, scheme);
}

}  // namespace arcwise::neural
