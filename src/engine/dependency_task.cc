
#include <algorithm>
#include <ranges>

#include "base/error.h"
#include "base/hash.h"
#include "conll/reader.h"
#include "conll/writer.h"
#include "dependency/parser_method.h"
#include "engine/tree_task.h"
#include "io/skip_report.h"
#include "report/arcs/attachment_scorer.h"

namespace arcwise {
namespace {

class Dependencies final : public TreeTask {
 public:
  Dependencies()
      : TreeTask(
            {.name = kDependencyTask,
             .examples = "sentences",
             .systems = "Parsers",
             .input = "gold words and gold tags",
             .baseline = "next word",
             .default_preset = "transition:fast",
             .extensions = {"conllu", "conll", "conllx", "conllup", "tab"},
             .scoring_options = {
                 {"full-labels", "", "compare whole labels, with their subtypes after the colon"},
                 {"no-punct", "form|tag",
                  "leave out punctuation: by form, as CoNLL-X, or by gold tag, as Chen & "
                  "Manning"}}}) {}

  bool Recognizes(std::string_view start) const override {
    std::string_view line = TakeUntil(start, '\n');
    while (line.starts_with("# ")) line = TakeUntil(start, '\n');
    return !line.contains('\0') && Layout::FromFirstRow(line);
  }

  Examples Read(const Inputs& inputs, Answers answers, const Listener& warn) const override {
    if (answers == Answers::kRequired) {
      Treebank treebank = ReadTreebank(inputs);
      SkipReport(warn).AddAllAndSumUp(treebank.skipped);
      return Examples(std::move(treebank.sentences));
    }
    std::vector<Sentence> sentences;
    for (SentenceReader reader(inputs); std::optional<Sentence> sentence = reader.Next();)
      sentences.push_back(std::move(*sentence));
    if (sentences.empty())
      Fail(Join(inputs.paths, ", "), ": found no sentences, expected some to parse");
    return Examples(std::move(sentences));
  }

  std::string Write(const Examples& examples) const override {
    const std::span<const Sentence> sentences = examples.As<Sentence>();
    const auto is_like_first = [&](const Sentence& sentence) {
      return sentence.block->layout == sentences[0].block->layout;
    };
    std::string text;
    WriteSentences(sentences, text,
                   std::ranges::all_of(sentences, is_like_first) ? std::nullopt
                                                                 : std::optional(Layout::Conllu()));
    return text;
  }

  void Stream(const Inputs& inputs, const Listener& warn, const ExampleSink& take) const override {
    SkipReport(warn).AddAllAndSumUp(
        ForEachTree(inputs, [&](Sentence tree) { take(Examples(std::vector{std::move(tree)})); }));
  }

  std::string Pack(const Examples& examples) const override {
    std::vector<Sentence> bare(examples.size());
    for (auto [copy, sentence] : std::views::zip(bare, examples.As<Sentence>())) {
      copy.block = sentence.block;
      copy.words = sentence.words;
      for (Word& word : copy.words) word.deps = word.misc = kBlank;
    }
    std::string text;
    WriteSentences(bare, text, Layout::Conllu());
    return text;
  }

  Examples Unpack(std::string text) const override {
    return Canonical(ReadConllu(std::move(text), "<silver>"));
  }

  std::vector<std::string_view> LabelsOf(const Examples& examples, int index) const override {
    return examples.As<Sentence>()[index].words | std::views::transform(&Word::deprel) |
           std::ranges::to<std::vector>();
  }

  // Blind files have blank heads, or 0 throughout.
  bool HasAnswers(const Examples& examples) const override {
    const auto words =
        examples.As<Sentence>() | std::views::transform(&Sentence::words) | std::views::join;
    if (std::ranges::all_of(words, [](const Word& word) { return word.head <= 0; })) return false;
    std::ranges::for_each(examples.As<Sentence>(), CheckTree);
    return true;
  }

  uint64_t Fingerprint(const Examples& examples) const override {
    uint64_t hash = 0;
    for (const Sentence& sentence : examples.As<Sentence>()) {
      hash = Combine(hash, sentence.length());
      for (const Word& word : sentence.words) {
        hash = Combine(hash, word.head);
        for (const auto cell :
             {word.form, word.lemma, word.upos, word.xpos, word.feats, word.deprel})
          hash = Combine(hash, Hash(cell));
      }
    }
    return hash;
  }

  void Guess(const Examples& /*train*/, Examples& examples) const override {
    for (Sentence& sentence : examples.As<Sentence>()) {
      for (auto [i, word] : std::views::enumerate(sentence.words)) {
        word.head = i + 1 == sentence.length() ? 0 : static_cast<int>(i) + 2;
        word.deprel = kBlank;
      }
    }
  }

  std::unique_ptr<Scorer> NewScorer(const ScoringChoices& choices) const override {
    return NewAttachmentScorer(Convention::Of(choices));
  }
};

}  // namespace

const Task& DependencyTask() {
  static const auto& task = *new Dependencies();
  return task;
}

}  // namespace arcwise
