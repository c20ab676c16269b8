// What every preset of every family promises.

#include <gmock/gmock.h>

#include <algorithm>
#include <thread>

#include "api/calibrating.h"
#include "api/confidence.h"
#include "api/parsing.h"
#include "api/tracing.h"
#include "api/training.h"
#include "base/error.h"
#include "base/threads.h"
#include "conll/misc.h"
#include "conll/reader.h"
#include "conll/writer.h"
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

std::string Parsed(const Model& model, std::vector<Sentence> sentences) {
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
  static ParserSpec Spec(std::string_view settings = "") {
    return ParserSpec(Concat(GetParam(), ",epochs=2", settings));
  }
  static std::span<const Sentence> Few() { return std::span(Sample()).first(30); }
  static std::vector<Sentence> Others() { return {Sample().end() - 30, Sample().end()}; }
  static Model Quick() { return Train(Spec(), {Few()}); }
};

TEST_P(ContractTest, GivesTreesWithOneRootAndOneRootLabel) {
  const Model model = Quick();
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
  const Model model = Quick();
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
  OnEverySimdTarget([&] { EXPECT_EQ(Parsed(Model::Load(path), Others()), expected); });
}

TEST_P(ContractTest, ConfidencesAndTracesComeWithTheUsualParse) {
  const Model model = TrainAndCalibrate(std::bind_front(Train, Spec()), {Few()}, {});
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
      EXPECT_NEAR(ConfidenceOf(weighed[i].words[word]).value_or(-1), 0.5, 0.5);
      weighed[i].words[word].misc = usual[i].words[word].misc;
    }
  }
  EXPECT_EQ(TextOf(weighed), TextOf(usual));
}

TEST_P(ContractTest, EightThreadsShareOneModel) {
  const Model model = Quick();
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
  const Model start = Quick();
  std::vector<Sentence> more = Others();
  for (Sentence& sentence : more) {
    for (Word& word : sentence.words) {
      if (word.upos == "DET") word.deprel = "novel";
    }
  }
  const Model model = Train(Spec(",epochs=6"), {more, {}, &start});
  const auto score_of = [&](const Model& tested) {
    const Scores scores = arcwise::Test(tested, more);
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
  const Model model = Train(Spec(), {train});
  ParseAll(model, longer);
  EXPECT_TRUE(IsTree(HeadsOf(longer[0]), true));
}

INSTANTIATE_TEST_SUITE_P(Each, ContractTest, testing::ValuesIn(ParserSpec::Presets()),
                         [](const testing::TestParamInfo<std::string>& preset) {
                           return Join(Split(preset.param, ":"), "_");
                         });

}  // namespace
}  // namespace arcwise
