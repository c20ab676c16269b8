#include "grammar/parser.h"

#include <algorithm>
#include <limits>
#include <ranges>

#include "base/error.h"
#include "brackets/phrases.h"
#include "dependency/decoding/pieces.h"
#include "grammar/chart.h"
#include "grammar/trees.h"

namespace arcwise {
namespace {

class GrammarParser final : public Parser {
 public:
  GrammarParser(const Archive& archive, const cfg::GrammarSettings& settings, const Scheme& scheme)
      : rules_(archive.Text(kRulesKey)),
        gap_(settings.beam_gap),
        scheme_(scheme),
        trie_(cfg::Grammar::Read(rules_, archive.CorruptionMessage())) {
    archive.Require(scheme.has_phrases(), "scheme");
    for (const std::string& name : trie_.grammar.nonterminals.strings())
      labels_.push_back(cfg::LabelOf(name));
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<ChartWorker>(*this);
  }
  Needs needs() const override { return Needs::kOwnTagsOrNone; }
  bool gives_labels() const override { return true; }

  Description Describe() const override {
    return {.facts = {{"rules", Concat(trie_.grammar.rules.size())},
                      {"nonterminals", Concat(labels_.size())}},
            .rules = std::string(rules_)};
  }

 private:
  class ChartWorker final : public Worker {
   public:
    explicit ChartWorker(const GrammarParser& parser)
        : parser_(parser), grammar_(parser.trie_.grammar), chart_(parser.trie_) {}

    void Parse(std::span<Sentence> sentences) override {
      // Time grows with the cube of this. The pieces of a longer sentence become trees side by
      // side.
      constexpr int kLongestChart = 100;
      for (Sentence& sentence : sentences) {
        std::vector<Phrase> phrases;
        ForEachPiece(
            sentence.length(),
            [&](Piece piece) {
              ParsePiece(sentence, piece.before, piece.before + piece.length, phrases);
            },
            kLongestChart);
        SetPhrases(std::move(phrases), parser_.scheme_.wrapper(), sentence);
      }
    }

    Trace Explain(Sentence& /*sentence*/, const Tree* /*gold*/) override {
      FailUsage(
          "a grammar's trace is its chart; save it with info --rules, and use trace --grammar");
    }

   private:
    // A given tag stands for its word. Failing a parse, the tags are set aside, and then the words.
    void ParsePiece(Sentence& sentence, int start, int end, std::vector<Phrase>& phrases) {
      std::vector<int> tried;
      for (int attempt = 0; attempt < 4; ++attempt) {
        std::vector<int> input;
        for (const Word& word : std::span(sentence.words).subspan(start, end - start)) {
          const int tag = attempt < 2 && word.fine_tag() != kBlank
                              ? grammar_.nonterminals.Find(cfg::NonterminalOf(word.fine_tag()))
                              : -1;
          input.push_back(tag >= 0 ? tag : grammar_.Find(attempt < 3 ? word.form : "<unk>"));
        }
        const double gap = attempt == 0 ? parser_.gap_ : std::numeric_limits<double>::infinity();
        if (attempt > 1 && input == tried) continue;
        tried = input;
        const cfg::Forest& forest = chart_.Parse(input, {.keeps_every_edge = false, .gap = gap});
        if (forest.root != cfg::kNone)
          return Apply(cfg::BestTree(forest), sentence, start, phrases);
      }
    }

    void Apply(const cfg::Derivation& tree, Sentence& sentence, int place,
               std::vector<Phrase>& phrases) const {
      std::vector<int> open;  // Indexes of phrases, or negative for a nonterminal that is none.
      for (const auto& [i, mark] : std::views::enumerate(tree.marks)) {
        if (mark.word != cfg::kNone) {
          Word& word = sentence.words[place++];
          const int tag = tree.marks[std::max<ptrdiff_t>(i - 1, 0)].symbol;
          if (word.fine_tag() == kBlank && tag != cfg::kNone) SetTag(parser_.labels_[tag], word);
        } else if (mark.symbol == cfg::kNone) {
          if (open.back() >= 0) phrases[open.back()].end = place;
          open.pop_back();
        } else {
          const int next = tree.marks[i + 1].symbol;
          const bool is_phrase = !parser_.labels_[mark.symbol].empty() &&
                                 (next == cfg::kNone || !grammar_.IsWord(next));
          open.push_back(is_phrase ? static_cast<int>(phrases.size()) : -1);
          if (is_phrase) phrases.emplace_back(parser_.labels_[mark.symbol], place, place);
        }
      }
      std::erase_if(phrases, [](const Phrase& phrase) { return phrase.length() == 0; });
    }

    const GrammarParser& parser_;
    const cfg::Grammar& grammar_;
    cfg::Chart chart_;
  };

  std::string_view rules_;
  double gap_;
  const Scheme& scheme_;
  cfg::RuleTrie trie_;
  std::vector<std::string> labels_;
};

}  // namespace

std::unique_ptr<Parser> LoadGrammarParser(const Archive& archive,
                                          const cfg::GrammarSettings& settings,
                                          const Scheme& scheme) {
  return std::make_unique<GrammarParser>(archive, settings, scheme);
}

}  // namespace arcwise
