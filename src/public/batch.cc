#include "public/batch.h"

#include <oneapi/tbb/parallel_for.h>

#include "api/confidence.h"
#include "api/threads.h"
#include "base/error.h"
#include "public/parts.h"
#include "public/pieces.h"

namespace arcwise {
namespace {

// Runs `work`, and keeps any error in the input for later.
template <typename Work>
void Attempt(std::exception_ptr& error, Work work) {
  try {
    if (!error) work();
  } catch (const Error&) {
    error = std::current_exception();
  }
}

class Batch {
 public:
  Batch(const v1::Model::Parts& parts, const v1::ParseOptions& options)
      : parts_(parts), options_(options), poll_(OnThisThreadOnly(options.poll)) {
    if (options.confidence) calibration_ = CalibrationOf(parts.model);
  }

  std::vector<Outcome> Parse(std::span<const v1::Input> inputs) const {
    std::vector<Outcome> outcomes(inputs.size());
    // Waking another thread takes longer than parsing a sentence.
    const bool is_short = inputs.size() == 1 && WeightOf(inputs[0]) <= kWordsInGroup;
    WithThreads(is_short ? 0 : options_.threads, [&] {
      ForEachGroup(inputs, WeightOf, [&](std::span<const v1::Input> group) {
        ParseGroup(group, std::span(outcomes).subspan(group.data() - inputs.data(), group.size()));
      });
    });
    return outcomes;
  }

 private:
  using Pieces = std::span<InputPiece>;

  // Work that fits one group stays on the present thread.
  template <typename Item, typename Weigh, typename Work>
  void ForEachGroup(std::span<Item> items, Weigh weigh, Work work) const {
    std::vector<std::span<Item>> groups;
    for (size_t first = 0, end = 0; first < items.size(); first = end) {
      for (size_t weight = 0; end < items.size() && weight < kWordsInGroup; ++end) {
        weight += weigh(items[end]);
      }
      groups.push_back(items.subspan(first, end - first));
    }
    if (groups.size() <= 1) return work(items);
    const auto work_on = [&](size_t group) {
      poll_();
      work(groups[group]);
    };
    tbb::parallel_for(size_t{0}, groups.size(), work_on, tbb::simple_partitioner());
  }

  // Short inputs go through all the stages while they are in the cache. The pieces of a long one
  // are shared among the threads again.
  void ParseGroup(std::span<const v1::Input> inputs, std::span<Outcome> outcomes) const {
    std::vector<InputPiece> pieces;
    pieces.reserve(inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
      Attempt(outcomes[i].error, [&] {
        for (InputPiece& piece : CutIntoPieces(inputs[i], parts_.model, ModeOf(options_.mode))) {
          pieces.emplace_back(std::move(piece)).input = i;
        }
      });
    }
    const auto weigh = std::mem_fn(&InputPiece::weight);
    ForEachGroup(Pieces(pieces), weigh, [&](Pieces group) { Tokenize(group); });
    Number(pieces);
    ForEachGroup(Pieces(pieces), weigh, [&](Pieces group) { Annotate(group); });
    for (InputPiece& piece : pieces) {
      Outcome& outcome = outcomes[piece.input];
      if (!outcome.error) outcome.error = piece.error;
      std::ranges::move(piece.sentences, std::back_inserter(outcome.sentences));
    }
  }

  void Tokenize(Pieces pieces) const {
    parts_.annotators.Lend([&](Annotator& annotator) {
      for (InputPiece& piece : pieces) {
        if (!piece.chunk) continue;
        Attempt(piece.error, [&] {
          piece.tokens = annotator.Tokenize(std::move(*piece.chunk), {ModeOf(options_.mode)});
        });
      }
    });
  }

  static void Number(Pieces pieces) {
    for (size_t i = 1; i < pieces.size(); ++i) {
      const InputPiece& before = pieces[i - 1];
      if (before.input != pieces[i].input || !before.tokens) continue;
      pieces[i].first_id = before.first_id + before.tokens->sentences();
    }
  }

  // An error belongs to one piece, which shows when each is tried alone.
  void Annotate(Pieces pieces) const {
    std::exception_ptr error;
    Attempt(error, [&] { AnnotateTogether(pieces); });
    if (!error) return;
    for (InputPiece& piece : pieces) {
      Attempt(piece.error, [&] { AnnotateTogether({&piece, 1}); });
    }
  }

  void AnnotateTogether(Pieces pieces) const {
    std::vector<Sentence> sentences;
    std::vector<InputPiece*> owners;
    sentences.reserve(pieces.size());
    for (InputPiece& piece : pieces) {
      if (piece.error) continue;
      if (piece.tokens) piece.block = std::exchange(piece.tokens, {})->ToBlock(piece.first_id);
      for (Sentence& sentence : ReadSentences(piece.block)) {
        if (sentence.words.empty()) continue;
        sentences.push_back(std::move(sentence));
        owners.push_back(&piece);
      }
    }
    if (options_.retag) RemoveTags(sentences);
    parts_.annotators.Lend([&](Annotator& annotator) {
      calibration_ ? ParseWithConfidence(annotator, *calibration_, sentences)
                   : annotator.Parse(sentences);
    });
    for (size_t i = 0; i < sentences.size(); ++i) {
      auto parsed = std::make_shared<v1::Sentence::Parts>(std::move(sentences[i]), parts_.model);
      if (owners[i]->finder) owners[i]->finder->Locate(parsed->sentence, parsed->words);
      owners[i]->sentences.emplace_back(std::move(parsed));
    }
  }

  const v1::Model::Parts& parts_;
  const v1::ParseOptions& options_;
  std::function<void()> poll_;
  std::optional<Calibration> calibration_;
};

}  // namespace

std::vector<Outcome> ParseBatch(const v1::Model& model, std::span<const v1::Input> inputs,
                                const v1::ParseOptions& options) {
  return Batch(model.parts(), options).Parse(inputs);
}

void RefuseUnlessEnglish(std::span<Outcome> outcomes, EnglishCheck& check) {
  for (const Outcome& outcome : outcomes) {
    for (const v1::Sentence& sentence : outcome.sentences) check.Add(sentence.parts().sentence);
  }
  for (Outcome& outcome : outcomes) Attempt(outcome.error, [&] { check.Judge(); });
}

}  // namespace arcwise
