#include "public/batch.h"

#include <oneapi/tbb/parallel_for.h>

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
      : parts_(parts), options_(options), poll_(OnThisThreadOnly(options.poll)) {}

  std::vector<Outcome> Parse(std::span<const v1::Input> inputs) {
    std::vector<Outcome> outcomes(inputs.size());
    std::vector<std::vector<InputPiece>> pieces_of(inputs.size());
    ForEachGroup(inputs, WeightOf, [&](std::span<const v1::Input> group) {
      for (const v1::Input& input : group) {
        const size_t i = &input - inputs.data();
        Attempt(outcomes[i].error,
                [&] { pieces_of[i] = CutIntoPieces(input, parts_.model, ModeOf(options_.mode)); });
      }
    });
    std::vector<InputPiece*> all;
    for (std::vector<InputPiece>& pieces : pieces_of) {
      for (InputPiece& piece : pieces) all.push_back(&piece);
    }
    const auto weigh = [](const InputPiece* piece) { return piece->weight; };
    ForEachGroup(Pieces(all), weigh, [&](Pieces group) { Tokenize(group); });
    for (std::vector<InputPiece>& pieces : pieces_of) Number(pieces);
    ForEachGroup(Pieces(all), weigh, [&](Pieces group) { Annotate(group); });
    for (size_t i = 0; i < inputs.size(); ++i) Gather(pieces_of[i], outcomes[i]);
    return outcomes;
  }

 private:
  using Pieces = std::span<InputPiece* const>;

  // A lone group stays on the calling thread, as waking another would take longer than a sentence.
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
    WithThreads(options_.threads, [&] {
      tbb::parallel_for(size_t{0}, groups.size(), work_on, tbb::simple_partitioner());
    });
  }

  void Tokenize(Pieces pieces) const {
    parts_.annotators.Lend([&](Annotator& annotator) {
      for (InputPiece* piece : pieces) {
        if (!piece->chunk) continue;
        Attempt(piece->error, [&] {
          piece->tokens = annotator.Tokenize(std::move(*piece->chunk), {ModeOf(options_.mode)});
        });
      }
    });
  }

  static void Number(std::span<InputPiece> pieces) {
    int64_t next_id = 1;
    for (InputPiece& piece : pieces) {
      if (!piece.tokens) continue;
      piece.first_id = std::exchange(next_id, next_id + piece.tokens->sentences());
    }
  }

  // An error belongs to one piece, which shows when each is tried alone.
  void Annotate(Pieces pieces) const {
    std::exception_ptr error;
    Attempt(error, [&] { AnnotateTogether(pieces); });
    if (!error) return;
    for (InputPiece* const& piece : pieces) {
      Attempt(piece->error, [&] { AnnotateTogether({&piece, 1}); });
    }
  }

  void AnnotateTogether(Pieces pieces) const {
    std::vector<Sentence> sentences;
    std::vector<InputPiece*> owners;
    for (InputPiece* piece : pieces) {
      if (piece->error) continue;
      if (piece->tokens) piece->block = std::exchange(piece->tokens, {})->ToBlock(piece->first_id);
      for (Sentence& sentence : ReadSentences(piece->block)) {
        if (sentence.words.empty()) continue;
        sentences.push_back(std::move(sentence));
        owners.push_back(piece);
      }
    }
    if (options_.retag) RemoveTags(sentences);
    parts_.annotators.Lend([&](Annotator& annotator) { annotator.Parse(sentences); });
    for (size_t i = 0; i < sentences.size(); ++i) {
      auto parsed = std::make_shared<v1::Sentence::Parts>(std::move(sentences[i]), parts_.model);
      if (owners[i]->finder) owners[i]->finder->Locate(parsed->sentence, parsed->words);
      owners[i]->sentences.emplace_back(std::move(parsed));
    }
  }

  static void Gather(std::span<InputPiece> pieces, Outcome& outcome) {
    for (InputPiece& piece : pieces) {
      if (!outcome.error) outcome.error = piece.error;
      std::ranges::move(piece.sentences, std::back_inserter(outcome.sentences));
    }
  }

  const v1::Model::Parts& parts_;
  const v1::ParseOptions& options_;
  std::function<void()> poll_;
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
