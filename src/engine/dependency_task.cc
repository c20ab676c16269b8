#include "engine/dependency_task.h"

#include <algorithm>
#include <ranges>
#include "base/error.h"
#include "base/hash.h"
#include "conll/canonical.h"
#include "conll/reader.h"
#include "conll/writer.h"
#include "dependency/annotator_pool.h"
#include "engine/calibrating.h"
#include "engine/named_features.h"
#include "engine/pipeline_training.h"
#include "io/skip_report.h"
#include "report/arcs/attachment_scorer.h"
#include "text/tagging/missing_tags.h"

namespace arcwise {
namespace {

class Dependencies final : public Task {
 public:
  Dependencies()
      : Task({.name = kDependencyTask,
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
      SkipReport report(warn);
      for (const std::string& message : treebank.skipped) report.Add(message);
      report.SumUp("left out");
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

  // Blind files have blank heads, or 0 throughout.
  bool HasAnswers(const Examples& examples) const override {
    const auto words =
        examples.As<Sentence>() | std::views::transform(&Sentence::words) | std::views::join;
    if (std::ranges::all_of(words, [](const Word& word) { return word.head <= 0; })) return false;
    std::ranges::for_each(examples.As<Sentence>(), CheckTree);
    return true;
  }

  std::string InputOf(const Examples& examples, int index) const override {
    return Join(examples.As<Sentence>()[index].words | std::views::transform(&Word::form), " ");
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

  void Predict(const Model& model, Examples& examples) const override {
    ParseAll(ParserModel(model), examples.As<Sentence>());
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

  Model Train(const Spec& spec, const TrainingData& data, const TrainingMonitor& monitor,
              const Recipe& by_epochs) const override {
    const std::optional<PipelinePlan> pipeline = PlanPipeline(spec, data);
    Examples train = data.train;
    for (Canonicalizer canonicalizer; Sentence& sentence : train.As<Sentence>())
      canonicalizer.Apply(sentence);
    if (const int filled = pipeline || LearnsTags(spec) ? FillMissingTags(train.As<Sentence>()) : 0)
      monitor.note(Concat("filling ", filled, " missing tags from the words that have them"));

    const Recipe parser = [&](const TrainingData& some, const TrainingMonitor& listener) {
      return NameFeatures(ParserModel(by_epochs(some, listener)), some.train.As<Sentence>());
    };
    const Recipe whole = pipeline ? std::bind_front(TrainPipeline, *pipeline, parser) : parser;

    // A parser that is kept has seen the training data, and has its own calibration.
    const bool can_calibrate = !data.dev.empty() || !pipeline || !pipeline->keeps_parser;
    return data.calibrates && can_calibrate ? TrainAndCalibrate(whole, data, monitor)
                                            : whole(data, monitor);
  }
};

}  // namespace

const Task& DependencyTask() {
  static const auto& task = *new Dependencies();
  return task;
}

}  // namespace arcwise
