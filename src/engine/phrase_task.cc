#include <algorithm>
#include <ranges>

#include "brackets/phrases.h"
#include "brackets/reader.h"
#include "brackets/writer.h"
#include "dependency/parser_method.h"
#include "engine/tree_task.h"
#include "io/skip_report.h"
#include "model/vocabulary.h"
#include "report/phrases/bracket_scorer.h"

namespace arcwise {
namespace {

class Phrases final : public TreeTask {
 public:
  Phrases()
      : TreeTask({.name = kPhraseTask,
                  .examples = "sentences",
                  .systems = "Parsers",
                  .input = "gold words and gold tags",
                  .baseline = "right-branching",
                  .default_preset = "transition:fast",
                  .extensions = {"mrg", "ptb", "psd", "tree", "trees", "parse", "penn"},
                  .scoring_options = {{"evalb", "",
                                       "for phrases, give the very figures of EVALB, which leaves "
                                       "out some sentences and counts an outer ROOT"}}}) {}

  bool Recognizes(std::string_view start) const override { return StartsWithTree(start); }

  Examples Read(const Inputs& inputs, Answers answers, const Listener& warn) const override {
    if (answers == Answers::kOptional) return Examples(ReadBrackets(inputs));
    Examples all(std::vector<Sentence>{});
    Stream(inputs, warn, [&](const Examples& some) { all.Append(some); });
    return all;
  }

  void Stream(const Inputs& inputs, const Listener& warn, const ExampleSink& take) const override {
    Skipped skipped;
    ForEachBracketBlock(
        inputs, inputs.skip_invalid ? &skipped : nullptr, [&](std::vector<Sentence> trees) {
          std::erase_if(trees, [](const Sentence& tree) { return tree.words.empty(); });
          for (Word& word : trees | std::views::transform(&Sentence::words) | std::views::join)
            SetTag(WithoutIndex(word.xpos), word);
          take(Examples(std::move(trees)));
        });
    SkipReport(warn, "tree").AddAllAndSumUp(skipped);
  }

  Examples Unpack(std::string text) const override {
    return Canonical(ReadBrackets(std::make_shared<const Block>(
        Block{.text = std::move(text), .file = "<silver>", .has_brackets = true})));
  }

  std::vector<std::string_view> LabelsOf(const Examples& examples, int index) const override {
    return examples.As<Sentence>()[index].phrases |
           std::views::transform([](const Phrase& phrase) { return CategoryOf(phrase.label); }) |
           std::ranges::to<std::vector>();
  }

  std::string Write(const Examples& examples) const override {
    std::string text;
    WriteBrackets(examples.As<Sentence>(), text);
    return text;
  }

  // A blind file has at most one bracket around each sentence's tagged words.
  bool HasAnswers(const Examples& examples) const override {
    return std::ranges::any_of(examples.As<Sentence>(),
                               [](const Sentence& tree) { return tree.phrases.size() > 1; });
  }

  // Each word starts a phrase of the commonest category, which runs to the end.
  void Guess(const Examples& train, Examples& examples) const override {
    Tally categories;
    for (const Sentence& tree : train.As<Sentence>()) {
      for (const Phrase& phrase : tree.phrases) categories.Add(CategoryOf(phrase.label));
    }
    categories.Add("X");
    const std::string commonest = categories.Ranked().front().text;
    for (Sentence& tree : examples.As<Sentence>()) {
      const std::string_view label = tree.Keep(commonest);
      tree.phrases.clear();
      for (int start = 0; start + 1 < tree.length(); ++start)
        tree.phrases.emplace_back(label, start, tree.length());
    }
  }

  std::unique_ptr<Scorer> NewScorer(const ScoringChoices& choices) const override {
    return NewBracketScorer(choices.contains("evalb") ? BracketConvention::kEvalb
                                                      : BracketConvention::kDefault);
  }
};

}  // namespace

const Task& PhraseTask() {
  static const auto& task = *new Phrases();
  return task;
}

}  // namespace arcwise
