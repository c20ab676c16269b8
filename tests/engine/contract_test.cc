// What every preset of every family promises.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <thread>

#include "base/error.h"
#include "base/threads.h"
#include "conll/misc.h"
#include "conll/reader.h"
#include "conll/writer.h"
#include "dependency/confidence.h"
#include "dependency/tracing.h"
#include "support/parsers.h"
#include "support/support.h"

namespace arcwise {
namespace {

const std::vector<Sentence>& Sample() {
  static const std::vector<Sentence> sentences = ReadTreebank({{SamplePath("train")}}).sentences;
  return sentences;
}

std::string TextOf(std::span<const Sentence> sentences) {
  std::string text;
  WriteSentences(sentences, text);
  return text;
}

std::string Parsed(const ParserModel& model, std::vector<Sentence> sentences) {
  Annotator(model).Parse(sentences);
  return TextOf(sentences);
}

// Words of the sample in any order.
Sentence RandomSentence(int length, Random& random) {
  Sentence sentence;
  sentence.block = Sample()[0].block;
  for (int i = 0; i < length; ++i) {
    const Sentence& source = Sample()[random.Below(static_cast<int>(Sample().size()))];
    sentence.words.push_back(source.words[random.Below(source.length())]);
    if (random.Chance(0.1F)) sentence.words.back().form = "unheard-of";
  }
  return sentence;
}

class ContractTest : public testing::TestWithParam<std::string> {
 protected:
  static arcwise::Spec Spec(std::string_view settings = "") {
    const char* brief =
        GetParam() == "neural:pretrained" ? ",epoch-words=1000,arc-size=32,rate=0.01" : "";
    return SpecNamed(Concat(GetParam(), ",epochs=2", brief, settings));
  }
  static std::span<const Sentence> Few() { return std::span(Sample()).first(30); }
  static std::vector<Sentence> Others() { return {Sample().end() - 30, Sample().end()}; }
  static ParserModel Quick() { return TrainParser(Spec(), Few()); }
};

TEST_P(ContractTest, GivesTreesWithOneRootAndOneRootLabel) {
  const ParserModel model = Quick();
  Random random(1);
  std::vector<Sentence> sentences = {RandomSentence(1, random), RandomSentence(600, random)};
  for (int i = 0; i < 40; ++i) sentences.push_back(RandomSentence(1 + random.Below(30), random));
  ParseAll(model, sentences);
  for (const Sentence& sentence : sentences) {
    ASSERT_TRUE(IsTree(HeadsOf(sentence), true));
    for (const Word& word : sentence.words) {
      ASSERT_EQ(word.deprel == kBlank, !model.parser().gives_labels());
      ASSERT_EQ(word.deprel == "root", model.parser().gives_labels() && word.head == 0);
    }
  }
}

TEST_P(ContractTest, AParseDependsOnItsOwnWordsAlone) {
  const ParserModel model = Quick();
  const std::string expected = Parsed(model, Others());

  std::vector<Sentence> blind = Others();
  Annotator annotator(model);
  for (auto sentence = blind.rbegin(); sentence != blind.rend(); ++sentence) {
    const std::vector<Word> gold = sentence->words;
    for (Word& word : sentence->words) {
      word.head = kNoHead;
      word.deprel = word.deps = word.misc = "junk";
    }
    annotator.Parse({&*sentence, 1});
    for (size_t i = 0; i < gold.size(); ++i) {
      sentence->words[i].deps = gold[i].deps;
      sentence->words[i].misc = gold[i].misc;
    }
  }
  EXPECT_EQ(TextOf(blind), expected);

  const TemporaryFolder folder;
  const std::string path = folder.Write("model", model.archive().bytes());
  OnEverySimdTarget(
      [&] { EXPECT_EQ(Parsed(ParserModel(LoadModel(Archive::Open(path))), Others()), expected); });
}

TEST_P(ContractTest, ConfidencesAndTracesComeWithTheUsualParse) {
  const ParserModel model = TrainParser(Spec(), Few(), {.calibrates = true});
  Annotator annotator(model);
  Random random(1);
  std::vector<Sentence> sentences = Others();
  sentences.push_back(RandomSentence(1, random));
  std::vector<Sentence> usual = sentences;
  annotator.Parse(usual);
  std::vector<Sentence> weighed = sentences;
  ParseWithConfidence(annotator, CalibrationOf(model), weighed);

  for (size_t i = 0; i < sentences.size(); ++i) {
    sentences[i].words[0].head = kNoHead;
    const TracedSentence traced = TraceParse(annotator, sentences[i]);
    EXPECT_EQ(TextOf({&traced.parsed, 1}), TextOf({&usual[i], 1}));
    EXPECT_TRUE(std::ssize(traced.trace.steps) == 2L * usual[i].length() ||
                std::ssize(traced.trace.candidates) == usual[i].length() + 1);

    ParseWithConfidence(annotator, CalibrationOf(model), {&sentences[i], 1});
    EXPECT_EQ(TextOf({&sentences[i], 1}), TextOf({&weighed[i], 1}));
    for (int word = 0; word < usual[i].length(); ++word) {
      ASSERT_TRUE(ConfidenceOf(weighed[i].words[word]));
      weighed[i].words[word].misc = usual[i].words[word].misc;
    }
  }
  EXPECT_EQ(TextOf(weighed), TextOf(usual));
}

TEST_P(ContractTest, ConfidenceIsTheShareThatIsRight) {
  const std::span<const Sentence> all = Sample();
  const ParserModel model = TrainParser(
      Spec(), all.first(80), {.dev = ExamplesOf(all.subspan(80, 70)), .calibrates = true});
  const std::span<const Sentence> gold = all.subspan(150);
  std::vector<Sentence> parsed(gold.begin(), gold.end());
  Annotator annotator(model);
  ParseWithConfidence(annotator, CalibrationOf(model), parsed);

  std::array<double, 2> counts = {};  // Of wrong and of right words.
  std::array<double, 2> sums = {};
  for (const auto& [wanted, given] : std::views::zip(gold, parsed)) {
    for (const auto& [a, b] : std::views::zip(wanted.words, given.words)) {
      const int is_right = a.head == b.head && (a.deprel == b.deprel || b.deprel == kBlank) ? 1 : 0;
      ++counts[is_right];
      sums[is_right] += ConfidenceOf(b).value_or(-1);
    }
  }
  const double words = counts[0] + counts[1];
  EXPECT_NEAR((sums[0] + sums[1]) / words, counts[1] / words, 0.08);
  EXPECT_GT(sums[1] / counts[1], sums[0] / counts[0] + 0.02);
}

// The perceptrons prune their features after the second of these epochs.
TEST_P(ContractTest, ResumesToTheSameModelAndReplaysNothing) {
  const arcwise::Spec spec = Spec(",epochs=4");
  const TrainingData data = {.dev = ExamplesOf(std::span(Sample()).last(10))};
  const ParserModel unbroken = TrainParser(spec, Few(), data);

  const TemporaryFolder folder;
  const Checkpointing checkpointing = {
      .path = folder.Path("checkpoint"), .seconds = 0, .resume = true};
  std::set<int> worked_on;
  int killed_in = 0;
  const TrainingMonitor monitor = {.progress = [&](int epoch, double) {
    worked_on.insert(epoch);
    if (epoch == killed_in) Fail("killed");
  }};
  for (const int epoch : {2, 4}) {
    killed_in = epoch;
    EXPECT_EQ(ErrorOf([&] { TrainParser(spec, Few(), data, monitor, checkpointing); }), "killed");
  }
  EXPECT_THAT(ErrorOf([&] { TrainParser(Spec(), Few(), data, {}, checkpointing); }),
              testing::HasSubstr("other data or settings"));
  killed_in = -1;
  worked_on.clear();
  EXPECT_TRUE(TrainParser(spec, Few(), data, monitor, checkpointing).archive().bytes() ==
              unbroken.archive().bytes());
  EXPECT_THAT(worked_on, testing::ElementsAre(4));
}

TEST(Pipelines, ResumeWithoutTrainingTheirStagesAgain) {
  const Spec spec = SpecNamed("transition,epochs=3");
  const TrainingData data = {.pipeline = {true}, .calibrates = false};
  const TemporaryFolder folder;
  const Checkpointing checkpointing = {
      .path = folder.Path("checkpoint"), .seconds = 0, .resume = true};
  const TrainingMonitor killer = {.epoch = [](const EpochReport& report) {
    if (report.epoch == 2) Fail("killed");
  }};
  EXPECT_EQ(ErrorOf([&] { TrainParser(spec, Sample(), data, killer, checkpointing); }), "killed");
  const TrainingMonitor no_stages = {.poll = [] { Fail("a stage is at work"); }};
  EXPECT_TRUE(TrainParser(spec, Sample(), data, no_stages, checkpointing).archive().bytes() ==
              TrainParser(spec, Sample(), data).archive().bytes());
}

TEST_P(ContractTest, EightThreadsShareOneModel) {
  const ParserModel model = Quick();
  std::vector<std::string> results(8);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (std::string& result : results)
      threads.emplace_back([&] { result = Parsed(model, Others()); });
  }
  EXPECT_THAT(results, testing::Each(Parsed(model, Others())));
}

TEST_P(ContractTest, ModelBytesDoNotDependOnTheThreads) {
  std::vector<std::string> bytes;
  for (const int threads : {1, 3}) {
    WithThreads(threads, [&] { bytes.emplace_back(Quick().archive().bytes()); });
  }
  EXPECT_TRUE(bytes[0] == bytes[1]);
}

TEST_P(ContractTest, GoesOnFromAModelWithNewWordsAndLabels) {
  const ParserModel start = Quick();
  std::vector<Sentence> more = Others();
  for (Sentence& sentence : more) {
    for (Word& word : sentence.words) {
      if (word.upos == "DET") word.deprel = "novel";
    }
  }
  const ParserModel model = TrainParser(Spec(",epochs=6"), more, {.start = &start});
  const auto score_of = [&](const ParserModel& tested) {
    const Scores scores = ScoresOf(tested, more);
    return scores.Las().value_or(scores.Uas());
  };
  EXPECT_GT(score_of(model), score_of(start));
  EXPECT_EQ(Parsed(model, more).find("\tnovel\t") != std::string::npos,
            model.parser().gives_labels());
}

TEST_P(ContractTest, LearnsFromOneWord) {
  const std::string text = "1\tYes\t_\tINTJ\t_\t_\t0\troot\t_\t_\n\n";
  const std::vector<Sentence> train = ReadConllu(text);
  std::vector<Sentence> longer = train;
  longer[0].words.resize(4, train[0].words[0]);
  const ParserModel model = TrainParser(Spec(), train);
  ParseAll(model, longer);
  EXPECT_TRUE(IsTree(HeadsOf(longer[0]), true));
}

INSTANTIATE_TEST_SUITE_P(Each, ContractTest, EachPresetOf(DependencyTask()), NameOfPreset);

}  // namespace
}  // namespace arcwise
