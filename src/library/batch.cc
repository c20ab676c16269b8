#include "library/batch.h"

#include <algorithm>
#include <ranges>
#include <utility>
#include "engine/english.h"
#include "engine/stream.h"
#include "library/input_parts.h"
#include "library/parts.h"
#include "library/word_finder.h"

namespace arcwise {
namespace {

// Groups short inputs, and cuts long ones into several groups.
class InputGrouper {
 public:
  InputGrouper(std::span<const v1::Input> inputs, const ParserModel& model, TextMode mode)
      : inputs_(inputs), model_(model), mode_(mode) {}

  Stream::Group Next() {
    if (long_parts_.empty() && next_ < inputs_.size() && IsLong(next_)) {
      long_parts_ = Cut(next_, next_ + 1);
      std::ranges::reverse(long_parts_);
      ++next_;
    }
    if (!long_parts_.empty()) {
      Stream::Group group = GroupOf(std::move(long_parts_.back()));
      long_parts_.pop_back();
      return group;
    }
    if (next_ == inputs_.size()) return nullptr;
    const size_t first = next_;
    for (size_t words = 0; words < kWordsInGroup && next_ < inputs_.size() && !IsLong(next_);)
      words += EstimateWords(inputs_[next_++]);
    return [this, first, end = next_] { return Cut(first, end); };
  }

 private:
  bool IsLong(size_t input) const { return EstimateWords(inputs_[input]) > kWordsInGroup; }

  std::vector<InputPart> Cut(size_t first, size_t end) const {
    std::vector<InputPart> parts;
    parts.reserve(end - first);
    for (size_t i = first; i < end; ++i) CutIntoParts(inputs_[i], i, model_, mode_, parts);
    return parts;
  }

  std::span<const v1::Input> inputs_;
  const ParserModel& model_;
  TextMode mode_;
  size_t next_ = 0;
  std::vector<InputPart> long_parts_;  // The next one is last.
};

std::vector<v1::Sentence> Publish(InputPart& part, const v1::Input& input,
                                  const v1::Model::Parts& model) {
  if (model.is_default && part.first_byte == 0 && !EnglishCheck::IsTooShort(part.sentences))
    EnglishCheck(model.parser()).Inspect(part.sentences);
  std::optional<WordFinder> finder;
  if (const auto* text = std::get_if<std::string>(&input))
    finder.emplace(*text, part.first_byte, part.first_character);

  std::vector<v1::Sentence> sentences;
  sentences.reserve(part.sentences.size());
  for (Sentence& sentence : part.sentences) {
    if (sentence.words.empty()) continue;
    auto parsed = std::make_shared<v1::Sentence::Parts>(std::move(sentence), model.model);
    if (finder) finder->Locate(parsed->sentence, parsed->Words());
    sentences.emplace_back(std::move(parsed));
  }
  return sentences;
}

}  // namespace

std::vector<Outcome> ParseBatch(const v1::Model& model, std::span<const v1::Input> inputs,
                                const v1::ParseOptions& options) {
  std::vector<Outcome> outcomes(inputs.size());
  InputGrouper grouper(inputs, model.parts().parser(), ModeOf(options.mode));
  const auto render = [&](InputPart& part) -> Stream::Delivery {
    std::vector<v1::Sentence>& all = outcomes[part.input].sentences;
    std::vector<v1::Sentence> more = Publish(part, inputs[part.input], model.parts());
    if (part.first_byte > 0)
      return [&all, more = std::move(more)] mutable {
        all.append_range(more | std::views::as_rvalue);
      };

    // The first part of an input has no other to wait for.
    all = std::move(more);
    return [] {};
  };
  const auto fail = [&](const InputPart& part) {
    if (!outcomes[part.input].error) outcomes[part.input].error = part.error;
  };

  // Starting another thread takes longer than parsing a sentence.
  const bool is_short = inputs.size() == 1 && EstimateWords(inputs[0]) <= kWordsInGroup;
  ParseStream(*model.parts().annotators, {.read = [&] { return grouper.Next(); },
                                          .render = render,
                                          .fail = fail,
                                          .poll = options.poll,
                                          .threads = is_short ? 1 : options.threads,
                                          .text = {ModeOf(options.mode)},
                                          .retags = options.retag,
                                          .gives_confidence = options.confidence});
  return outcomes;
}

}  // namespace arcwise
