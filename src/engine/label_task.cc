#include "engine/label_task.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "base/error.h"
#include "base/hash.h"
#include "base/unicode.h"
#include "classification/classifier.h"
#include "engine/tree_task.h"
#include "report/labels/label_scorer.h"

namespace arcwise {
namespace {

// A tenth of each label's texts as dev data, and the rest to train on. Of a small set it takes
// more.
TrainingData WithHeldOut(TrainingData data) {
  const int size = data.train.size();
  const int every = size < 5000 ? 5 : std::max(10, size / 5000);
  std::map<std::string_view, int> seen;
  std::vector<int> held_out;
  std::vector<int> kept;
  for (const int index : Random(1).Permutation(size))
    (++seen[data.train.As<LabelledText>()[index].label] % every == 0 ? held_out : kept)
        .push_back(index);
  std::ranges::sort(kept);
  data.dev = data.train.Select(held_out);
  data.train = data.train.Select(kept);
  data.selects_on_dev = true;
  return data;
}

Model WithTemperature(const Model& model, float temperature) {
  ArchiveWriter writer;
  writer.Copy(model.archive(), [](std::string_view) { return true; });
  writer.PutFloat(Classifier::kTemperatureKey, temperature);
  return model.With(std::move(writer));
}

void CheckLabels(const TrainingData& data, const Listener& warn) {
  Vocabulary labels = data.start != nullptr ? Classifier::Of(*data.start).labels() : Vocabulary();
  for (const LabelledText& text : data.train.As<LabelledText>()) labels.Add(text.label);
  if (labels.size() == 1)
    Fail("found only the label ", Quote(labels[0]),
         " in the training data, expected at least two to choose between");
  const std::span<const LabelledText> dev = data.dev.As<LabelledText>();
  const auto is_new = [&](const LabelledText& text) {
    return FindInAnyCase(labels, text.label) == Vocabulary::kAbsent;
  };
  if (const auto count = std::ranges::count_if(dev, is_new))
    warn(Concat(count, " of the dev texts have a label that training lacks, such as ",
                Quote(std::ranges::find_if(dev, is_new)->label), "; they count as errors"));
}

class Labels final : public Task {
 public:
  Labels()
      : Task({.name = kLabelTask,
              .examples = "texts",
              .systems = "Classifiers",
              .input = "plain text",
              .baseline = "majority",
              .default_preset = "linear:fast",
              .extensions = {"csv", "tsv", "jsonl"}}) {}

  // A table can look like CoNLL, whose own comments and cells may hold commas and spaces.
  bool Recognizes(std::string_view start) const override {
    if (start.contains('\0') || PhraseTask().Recognizes(start)) return false;
    const TableLayout layout = TableLayout::Of(Concat(start, "\n"), {});
    // Comments may be those of CoNLL-U.
    if (start.starts_with("# ")) return layout.NamesTextAndLabel();
    return layout.IsConvincing() &&
           (layout.columns.size() < 6 || !DependencyTask().Recognizes(start));
  }

  Examples Read(const Inputs& inputs, Answers answers, const Listener& warn) const override {
    return Examples(ReadLabelledTexts(
        inputs, answers == Answers::kRequired ? LabelSource::kRequired : LabelSource::kOptional,
        warn));
  }

  std::string Write(const Examples& examples) const override {
    return WritePredictedTable(examples.As<LabelledText>());
  }
  void Stream(const Inputs& inputs, const Listener& warn, const ExampleSink& take) const override {
    ForEachLabelledText(inputs, LabelSource::kSilver, warn, nullptr,
                        [&](LabelledText one) { take(Examples(std::vector{std::move(one)})); });
  }

  // A line with the label and the size of the text, and then the text, which may hold any
  // character.
  std::string Pack(const Examples& examples) const override {
    std::string packed;
    for (const LabelledText& one : examples.As<LabelledText>())
      packed += Concat(one.label, "\t", one.text.size(), "\n", one.text);
    return packed;
  }

  Examples Unpack(std::string packed) const override {
    std::vector<LabelledText> texts;
    for (std::string_view rest = packed; !rest.empty();
         rest.remove_prefix(texts.back().text.size())) {
      const std::string_view label = TakeUntil(rest, '\t');
      const size_t size = ToNumber<size_t>(TakeUntil(rest, '\n')).value_or(0);
      texts.push_back({std::string(rest.substr(0, size)), std::string(label)});
    }
    return Examples(std::move(texts));
  }

  std::vector<std::string_view> LabelsOf(const Examples& examples, int index) const override {
    return {examples.As<LabelledText>()[index].label};
  }

  int FindLabel(const Vocabulary& labels, std::string_view label) const override {
    return FindInAnyCase(labels, label);
  }

  std::string InputOf(const Examples& examples, int index) const override {
    // A table that was written for a spreadsheet has apostrophes before what would be formulas.
    const std::string_view text = Trimmed(examples.As<LabelledText>()[index].text);
    return ToNfc(Trimmed(text.substr(std::min(text.find_first_not_of('\''), text.size()))));
  }

  bool HasAnswers(const Examples& examples) const override {
    const std::span<const LabelledText> texts = examples.As<LabelledText>();
    const auto blank = std::ranges::find(texts, "", &LabelledText::label);
    if (blank == texts.end()) return true;
    if (std::ranges::count(texts, "", &LabelledText::label) == std::ssize(texts)) return false;
    Fail("found no label at line ", blank->row.line,
         " of the test data, expected one for every text or for none");
  }

  uint64_t Fingerprint(const Examples& examples) const override {
    uint64_t hash = 0;
    for (const LabelledText& one : examples.As<LabelledText>())
      hash = Combine(hash, Combine(Hash(one.text), Hash(one.label)));
    return hash;
  }

  void Predict(const Model& model, Examples& examples) const override {
    const Classifier& classifier = Classifier::Of(model);
    std::vector<float> scores = classifier.ScoreAll(TextsOf(examples.As<LabelledText>()));
    for (auto [text, row] : std::views::zip(
             examples.As<LabelledText>(), scores | std::views::chunk(classifier.labels().size()))) {
      const int best = BestOf(row);
      classifier.Normalize(row);
      text.label = classifier.labels()[best];
      text.probability = row[best];
    }
  }

  void Guess(const Examples& train, Examples& examples) const override {
    Tally labels;
    for (const LabelledText& text : train.As<LabelledText>()) labels.Add(text.label);
    for (const std::string commonest = labels.Ranked().front().text;
         LabelledText& text : examples.As<LabelledText>())
      text.label = commonest;
  }

  std::unique_ptr<Scorer> NewScorer(const ScoringChoices& /*choices*/) const override {
    return NewLabelScorer();
  }

  // Probabilities are fitted to texts that training did not see. Without dev data, a net keeps some
  // aside, as it needs them to know when to stop. Any other model is trained a second time.
  Model Train(const Spec& spec, const TrainingData& data, const TrainingMonitor& monitor,
              const Recipe& by_epochs) const override {
    CheckLabels(data, monitor.warn);
    const auto train = [&](const TrainingData& some, const TrainingMonitor& listener) {
      return Task::Train(spec, some, listener, by_epochs);
    };
    const auto fit = [](const Model& model, const Examples& dev) {
      return dev.empty() ? 1 : Classifier::Of(model).FitTemperature(dev.As<LabelledText>());
    };
    const bool stops_early = spec.method().training().patience > 0;
    if (!data.dev.empty() && (data.selects_on_dev || !stops_early)) {
      const Model model = train(data, monitor);
      return WithTemperature(model, fit(model, data.dev));
    }
    TrainingData split = WithHeldOut(data);
    if (stops_early) {
      monitor.note(
          Concat("keeping ", split.dev.size(), " of the training texts aside as dev data"));
      const Model model = train(split, monitor);
      return WithTemperature(model, fit(model, split.dev));
    }
    const Model model = train(data, monitor);
    const Model second = train({.train = split.train, .start = data.start},
                               {.progress = [&](int, double) { monitor.poll(); }});
    return WithTemperature(model, fit(second, split.dev));
  }
};

}  // namespace

const Task& LabelTask() {
  static const auto& task = *new Labels();
  return task;
}

}  // namespace arcwise
