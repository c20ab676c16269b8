#include <algorithm>
#include <numeric>
#include <vector>

#include "model/vocabulary.h"
#include "neural/input/tag_columns.h"
#include "neural/parsing/embeddings.h"
#include "neural/parsing/encoder.h"
#include "neural/parsing/parsers.h"
#include "neural/parsing/tree_finder.h"

namespace arcwise::neural {
namespace {

// Enough to fill the tiles of a product, and few enough to stay in the second-level cache.
constexpr size_t kSentencesInStep = 16;

// Several times as quick as std::max_element, whose every step waits for the last.
int IndexOfLargest(std::span<const float> values) {
  const float largest = std::reduce(values.begin(), values.end(), values[0],
                                    [](float a, float b) { return std::max(a, b); });
  return static_cast<int>(std::find(values.begin(), values.end() - 1, largest) - values.begin());
}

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

  // Fills in the blank cells. `encodings` has a row for each word.
  void Tag(ConstFloats encodings, std::span<Word* const> words,
           Linear::Workspace& workspace) const {
    const ConstFloats scores = layer_.Apply(encodings, workspace);
    for (int i = 0; i < scores.rows; ++i) {
      if (words[i]->*cell_ == kBlank) words[i]->*cell_ = values_[IndexOfLargest(scores[i])];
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
      : archive_(archive),
        settings_(settings),
        scheme_(scheme),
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

  // The net reads no labels, so a label's vector is the one that scores it.
  std::vector<NamedVectors> Embeddings() const override {
    std::vector<NamedVectors> all = InputVectors(archive_, settings_, scheme_);
    const StoredMatrix outputs(archive_, "labels/output/weights", scheme_.labels().size(),
                               tree_model_.size);
    all.push_back(LabelVectors(scheme_, outputs, 0));
    return all;
  }

 private:
  class BiaffineWorker final : public Worker {
   public:
    explicit BiaffineWorker(const BiaffineParser& parser)
        : parser_(parser), finder_(parser.tree_model_), trees_(kSentencesInStep) {}

    void Parse(std::span<Sentence> sentences) override {
      ForEachStep(sentences, [&](std::span<Sentence*> some) { ParseInStep(some, {}); });
    }

    void Weigh(std::span<Sentence> sentences, std::span<Margins> margins) override {
      ForEachStep(sentences, [&](std::span<Sentence*> some) {
        std::vector<Margins> own;
        for (const Sentence* sentence : some) own.push_back(margins[sentence - sentences.data()]);
        finder_.WeighLabels(ParseInStep(some, MarginObserver(own)), own);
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

    std::span<const Tree> ParseInStep(std::span<Sentence*> sentences,
                                      const PieceObserver& observer) {
      const ConstFloats words = parser_.encoder_.Encode(sentences, encoding_);
      const std::span<Tree> trees = std::span(trees_).first(sentences.size());
      for (size_t i = 0; i < trees.size(); ++i) trees[i].Reset(sentences[i]->length());
      finder_.Find(words, trees, observer);
      for (size_t i = 0; i < trees.size(); ++i) parser_.scheme_.Annotate(trees[i], *sentences[i]);
      Tag(words, sentences);
      return trees;
    }

    void Tag(ConstFloats words, std::span<Sentence*> sentences) {
      untagged_.clear();
      rows_.clear();
      int first = 0;
      for (Sentence* sentence : sentences) {
        if (IsUntagged(*sentence)) {
          for (int i = 0; i < sentence->length(); ++i) {
            untagged_.push_back(&sentence->words[i]);
            rows_.push_back(first + i);
          }
        }
        first += sentence->length();
      }
      if (untagged_.empty()) return;
      const ConstFloats encodings = Gather(words, rows_, gathered_);
      for (const Tagger& tagger : parser_.taggers_) tagger.Tag(encodings, untagged_, tagging_);
    }

    const BiaffineParser& parser_;
    Encoder::Workspace encoding_;
    Linear::Workspace tagging_;
    TreeFinder finder_;
    std::vector<Sentence*> by_length_;
    std::vector<Tree> trees_;
    std::vector<Word*> untagged_;
    std::vector<int> rows_;  // Of those words.
    Matrix gathered_;
  };

  const Archive& archive_;
  const Settings& settings_;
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
