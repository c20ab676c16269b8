#include <gmock/gmock.h>
#include <map>
#include <ranges>
#include "arcwise/command_line.h"
#include "base/error.h"
#include "engine/families.h"
#include "support/support.h"
#include "training/epochs.h"

namespace arcwise {

// A whole task and family, to show that they need nothing outside their own file: given its first
// word, guess the length of a sentence. A file has lines such as "=4 the", or "=? the" if blind.
namespace {

using testing::HasSubstr;

struct Opening {
  std::string word;
  std::optional<int> answer;

  static int length() { return 1; }
};

struct ToySettings : TrainingSettings {
  int step = 1;

  void Declare(const SettingVisitor& visit) {
    TrainingSettings::Declare(visit);
    visit(step, {"step", Whole{0, 9}, "how far a guess moves in an epoch"});
  }
};

// A guess for each first word.
struct Guesses final : Predictor {
  Guesses() = default;
  Guesses(const Archive& archive, const std::string& prefix) {
    const std::vector<std::string> words = archive.Strings(prefix + "words");
    lengths.insert_range(
        std::views::zip(words, archive.Array<int32_t>(prefix + "lengths", words.size())));
  }

  void Save(ArchiveWriter& writer, const std::string& prefix) const {
    writer.PutStrings(prefix + "words",
                      lengths | std::views::keys | std::ranges::to<std::vector>());
    writer.PutArray(prefix + "lengths",
                    lengths | std::views::values | std::ranges::to<std::vector>());
  }

  Description Describe() const override { return {{{"words", Concat(lengths.size())}}}; }

  std::map<std::string, int> lengths;
};

class ToyTrainer final : public Trainer {
 public:
  ToyTrainer(const TrainingJob& job, int step) : job_(job), step_(step) {}

  TrainingError TrainRound(int /*round*/) override {
    Guesses next = guesses_;
    double misses = 0;
    for (const auto& [word, answer] : job_.examples.As<Opening>()) {
      const int guess = guesses_.lengths[word];
      misses += guess != answer ? 1 : 0;
      next.lengths[word] = guess + std::clamp(*answer - guess, -step_, step_);
    }
    guesses_ = next;
    return {"misses", misses};
  }

  void Save(ArchiveWriter& writer) const override { guesses_.Save(writer, ""); }
  void SaveState(ArchiveWriter& writer) const override { guesses_.Save(writer, "state/"); }
  void LoadState(const Archive& state) override { guesses_ = Guesses(state, "state/"); }

 private:
  const TrainingJob& job_;
  int step_;
  Guesses guesses_;
};

class ToyMethod final : public MethodWith<ToySettings> {
  std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) const override {
    return std::make_unique<ToyTrainer>(job, settings().step);
  }
  std::unique_ptr<const Predictor> Load(const Archive& archive) const override {
    return std::make_unique<Guesses>(archive, "");
  }
};

class ToyScorer final : public Scorer {
  std::span<const Measure> measures() const override { return {&exact_, 1}; }
  std::string Extent(const Trial& trial) const override {
    return Concat(trial.totals()[0], " openings");
  }

  Trial Count(const Examples& gold, const Examples& predicted) const override {
    Trial trial(2);
    for (const auto& [wanted, given] : std::views::zip(gold.As<Opening>(), predicted.As<Opening>()))
      trial.Add(std::array<int64_t, 2>{1, wanted.answer == given.answer ? 1 : 0});
    return trial;
  }

  Measure exact_ = {"exact", "Exact", "lengths that are just right",
                    [](std::span<const int64_t> totals) { return Percent(totals[1], totals[0]); },
                    true};
};

class ToyTask final : public Task {
 public:
  ToyTask()
      : Task({"lengths", "openings", "Guessers", "the first word", "one word", "toy", {"len"}}) {}

  bool Recognizes(std::string_view start) const override { return start.starts_with('='); }

  Examples Read(const Inputs& inputs, Answers /*answers*/,
                const Listener& /*warn*/) const override {
    std::string text;
    for (size_t i = 0; i < inputs.paths.size(); ++i) {
      for (const auto input = inputs.Open(i); input->AppendTo(text);) {
      }
    }
    std::vector<Opening> all;
    for (std::string_view line : Split(text, "=\n")) {
      const std::optional<int> answer = ToNumber<int>(TakeUntil(line, ' '));
      all.emplace_back(std::string(line), answer);
    }
    return Examples(all);
  }

  std::string Write(const Examples& examples) const override {
    std::string text;
    for (const auto& [word, answer] : examples.As<Opening>())
      text += Concat("=", *answer, " ", word, "\n");
    return text;
  }

  bool HasAnswers(const Examples& examples) const override {
    return examples.As<Opening>()[0].answer.has_value();
  }
  std::string InputOf(const Examples& examples, int index) const override {
    return examples.As<Opening>()[index].word;
  }

  void Predict(const Model& model, Examples& examples) const override {
    const auto& lengths = dynamic_cast<const Guesses&>(model.predictor()).lengths;
    for (auto& [word, answer] : examples.As<Opening>())
      answer = lengths.contains(word) ? lengths.at(word) : 0;
  }

  void Guess(const Examples& /*train*/, Examples& examples) const override {
    for (Opening& opening : examples.As<Opening>()) opening.answer = 1;
  }

  std::unique_ptr<Scorer> NewScorer(const ScoringChoices& /*choices*/) const override {
    return std::make_unique<ToyScorer>();
  }
};

class Toy : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    static const ToyTask task;
    static const Family family = {
        "toy",
        "lengths",
        "brisk",
        {{"timid", NewMethod<ToyMethod>, "epochs=3 patience=0 seed=1 step=1"},
         {"brisk", NewMethod<ToyMethod>, "epochs=3 patience=0 seed=1 step=3"}}};
    Register(task);
    Register(family);
  }

  // Runs the program, in which "@" stands for the folder. Returns what it wrote to @out.txt.
  std::string Run(std::string_view command, int status = 0) {
    std::vector<std::string> words;
    for (const std::string_view word : Split(command, " "))
      words.emplace_back(word.starts_with('@') ? folder_.Path(word.substr(1)) : word);
    folder_.Write("out.txt", "");
    EXPECT_EQ(v1::RunCommandLine(words), status) << command;
    return ReadBytes(folder_.Path("out.txt"));
  }

  TemporaryFolder folder_;
  std::string lines_ =
      Join(std::vector<std::string>(10, "=1 yes\n=3 it\n=5 the\n=9 although\n"), "");
  std::string train_ = folder_.Write("x-train.len", lines_);
  std::string test_ = folder_.Write("x-test.len", lines_);
};

TEST_F(Toy, IsTrainedRunAndScored) {
  Run("train @x-train.len --dev @x-test.len -o @model --step 2 -q");
  EXPECT_EQ(LoadModel(Archive::Open(folder_.Path("model"))).spec().Name(), "toy:brisk,step=2");

  folder_.Write("blind", "=? it\n=? although\n");
  EXPECT_EQ(Run("run @x-train.len @blind @out.txt -p toy:timid -q"), "=3 it\n=3 although\n");
  Run("run @x-train.len @x-test.len @guesses -p toy:timid -q");
  const std::string table = Run("eval @x-test.len @guesses @x-test.len -o @out.txt --format csv");
  EXPECT_THAT(table, testing::StartsWith("rank,system,exact,exact_low,exact_high,p_value"));
  EXPECT_THAT(table, testing::ContainsRegex("2,[^,]*guesses,50(.0)?,3[0-9.]*,6[0-9.]*,"));

  Run("eval @x-test.len @blind", 1);
  Run("eval @x-test.len @guesses --full-labels", 2);
  Run("train @x-train.len -o @model -p graph", 2);
  Run("parse @x-test.len -m @model", 2);
}

TEST_F(Toy, IsComparedAndReported) {
  const std::string table =
      Run("compare @ --sizes 4,all --seeds 2 -o @out.txt --html @page.html -q");
  EXPECT_THAT(table,
              testing::ContainsRegex(
                  "1 +toy:brisk +100.00.*\n2 +toy:timid +50.00.*\n3 +baseline: one word +25.00"));
  EXPECT_THAT(table, HasSubstr("Learning curves"));
  const std::string page = ReadBytes(folder_.Path("page.html"));
  for (const char* part :
       {"Guessers on x-test.len", "lengths that are just right", "Training curves", "Exact (%)"})
    EXPECT_THAT(page, HasSubstr(part));
  EXPECT_THAT(page, testing::Not(HasSubstr("LAS")));
}

TEST_F(Toy, Resumes) {
  Inputs inputs = {{train_}};
  const Task& task = TaskOf(inputs);
  const TrainingData data = {task.Read(inputs, Task::Answers::kRequired, {})};
  const Spec spec = SpecNamed("toy:timid,epochs=5");
  const Checkpointing checkpointing = {folder_.Path("checkpoint"), 0, true};
  std::vector<int> epochs;
  const TrainingMonitor monitor = {.epoch = [&](const EpochReport& report) {
    epochs.push_back(report.epoch);
    if (epochs.size() == 3) Fail("killed");
  }};
  EXPECT_EQ(ErrorOf([&] { Train(task, spec, data, monitor, checkpointing); }), "killed");
  EXPECT_EQ(
      arcwise::Test(task, Train(task, spec, data, monitor, checkpointing), data.train)[0].value,
      75);
  EXPECT_THAT(epochs, testing::ElementsAre(1, 2, 3, 3, 4, 5));
}

}  // namespace
}  // namespace arcwise
