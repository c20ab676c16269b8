#include "seq2seq/parser.h"

#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "brackets/phrases.h"
#include "conll/canonical.h"
#include "dependency/decoding/pieces.h"
#include "encoder/encoder.h"
#include "encoder/vectors.h"
#include "seq2seq/search.h"
#include "seq2seq/sequence_scores.h"

namespace arcwise::nn {
namespace {

class Seq2SeqParser final : public Parser {
 public:
  Seq2SeqParser(const Archive& archive, const Seq2SeqSettings& settings, const Scheme& scheme)
      : archive_(archive),
        settings_(settings),
        scheme_(scheme),
        symbols_(settings, &archive),
        encoder_(Encoder::Load(archive, settings, Encoder::Reads::kWordsAlone)),
        decoder_(archive, settings, symbols_.size()) {
    archive.Require(scheme.has_phrases(), "scheme");
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<SequenceWorker>(*this);
  }
  Needs needs() const override { return Needs::kNothing; }
  bool gives_labels() const override { return true; }
  Description Describe() const override { return {{{"symbols", Concat(symbols_.size())}}}; }
  std::vector<NamedVectors> Embeddings() const override {
    return {WordVectors(archive_, settings_)};
  }

  std::vector<NamedScore> Diagnose(const Examples& gold) const override {
    if (settings_.constrain) return {};
    SequenceWorker worker(*this);
    SequenceScores scores;
    for (const auto some : gold.As<Sentence>() | std::views::chunk(kSentencesInStep)) {
      std::vector<Sentence> trees(some.begin(), some.end());
      std::erase_if(trees, [](const Sentence& tree) { return tree.length() > kLongestPiece; });
      for (Canonicalizer canonicalizer; Sentence& tree : trees)
        scheme_.Normalize(tree, canonicalizer);
      if (trees.empty()) continue;
      for (const auto& [tree, found] : std::views::zip(trees, worker.Decode(trees)))
        scores.Add(symbols_.Of(tree), found);
    }
    return {{"BLEU", scores.Bleu()},
            {"positions", scores.Positions()},
            {"well formed", scores.WellFormed()}};
  }

 private:
  static constexpr int kSentencesInStep = 32;

  class SequenceWorker final : public Worker {
   public:
    explicit SequenceWorker(const Seq2SeqParser& parser)
        : parser_(parser), paths_(parser.decoder_) {}

    // The pieces of a long sentence become trees side by side.
    void Parse(std::span<Sentence> sentences) override {
      std::vector<Sentence> pieces;
      std::vector<std::pair<Sentence*, int>> places;
      for (Sentence& sentence : sentences) {
        ForEachPiece(sentence.length(), [&](Piece piece) {
          pieces.emplace_back().words.assign_range(
              std::span(sentence.words).subspan(piece.before, piece.length));
          places.emplace_back(&sentence, piece.before);
        });
      }
      auto place = places.begin();
      for (const auto some : pieces | std::views::chunk(kSentencesInStep)) {
        for (const SequenceTree& tree : Decode(some)) {
          Paste(tree, place->second, *place->first);
          ++place;
        }
      }
    }

    Trace Explain(Sentence& sentence, const Tree* /*gold*/) override {
      if (sentence.length() > kLongestPiece)
        Fail(sentence.Place(), ": found over ", kLongestPiece,
             " words, which is the limit for tracing attention");
      const SequenceTree tree = Decode({&sentence, 1})[0];
      Paste(tree, 0, sentence);
      Start({&sentence, 1});
      Trace trace;
      for (int previous = Symbols::kEnd; const int symbol : tree.sequence()) {
        paths_.Step(std::array{0}, std::array{std::exchange(previous, symbol)});
        auto weights = paths_.weights(0) | std::ranges::to<std::vector>();
        if (parser_.settings_.reverse) std::ranges::reverse(weights);
        trace.symbols.emplace_back(parser_.symbols_.Text(symbol), weights);
      }
      return trace;
    }

    std::vector<SequenceTree> Decode(std::span<const Sentence> sentences) {
      Start(sentences);
      return FindSequences(paths_, parser_.symbols_, lengths_, parser_.settings_.beam,
                           parser_.settings_.constrain);
    }

   private:
    void Start(std::span<const Sentence> sentences) {
      std::vector<Sentence> fed(sentences.begin(), sentences.end());
      std::vector<const Sentence*> pointers;
      lengths_.clear();
      for (Sentence& sentence : fed) {
        if (parser_.settings_.reverse) std::ranges::reverse(sentence.words);
        pointers.push_back(&sentence);
        lengths_.push_back(sentence.length());
      }
      paths_.Start(encoder_->Encode(pointers).values(), lengths_);
    }

    void Paste(const SequenceTree& tree, int before, Sentence& sentence) const {
      std::vector<Phrase> phrases = std::move(sentence.phrases);
      for (const auto& [label, start, end] : tree.Phrases())
        phrases.emplace_back(label, before + start, before + end);
      SetPhrases(std::move(phrases), parser_.scheme_.wrapper(), sentence);
      for (auto [word, tag] :
           std::views::zip(sentence.words | std::views::drop(before), tree.tags())) {
        if (!parser_.settings_.normalize_tags && word.fine_tag() == kBlank) SetTag(tag, word);
      }
    }

    const Seq2SeqParser& parser_;
    std::unique_ptr<Encoder::Worker> encoder_ = parser_.encoder_->NewWorker();
    SymbolDecoder::Paths paths_;
    std::vector<int> lengths_;
  };

  const Archive& archive_;
  const Seq2SeqSettings& settings_;
  const Scheme& scheme_;
  Symbols symbols_;
  std::unique_ptr<const Encoder> encoder_;
  SymbolDecoder decoder_;
};

}  // namespace

std::unique_ptr<Parser> LoadSeq2SeqParser(const Archive& archive, const Seq2SeqSettings& settings,
                                          const Scheme& scheme) {
  return std::make_unique<Seq2SeqParser>(archive, settings, scheme);
}

}  // namespace arcwise::nn
