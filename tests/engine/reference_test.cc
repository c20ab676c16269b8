// Values from independent implementations of the textbook parsers, and scores worked by hand.

#include <gmock/gmock.h>

#include "conll/reader.h"
#include "support/parsers.h"
#include "support/support.h"

namespace arcwise {
namespace {

using testing::ElementsAre;

// From words such as "the/DT/3" or "the/DT/3/det".
std::vector<Sentence> Trees(const std::vector<std::string_view>& sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) {
    int id = 0;
    for (const std::string_view word : Split(sentence, " ")) {
      std::vector<std::string_view> parts = Split(word, "/");
      parts.resize(4, kBlank);
      text += Concat(++id, "\t", parts[0], "\t_\t_\t", parts[1], "\t_\t", parts[2], "\t", parts[3],
                     "\t_\t_\n");
    }
    text += "\n";
  }
  return ReadConllu(text);
}

std::vector<double> WrongEdges(std::span<const Sentence> train) {
  std::vector<double> counts;
  TrainingMonitor monitor;
  monitor.epoch = [&](const EpochReport& report) { counts.push_back(report.error.value); };
  TrainParser(SpecNamed("graph:classic"), train, {}, monitor);
  return counts;
}

TEST(GraphClassic, LearnsTheHairyMonster) {
  const std::vector<Sentence> train =
      Trees({"the/DT/3 hairy/JJ/3 monster/NN/4 ate/VB/0 tasty/JJ/7 little/JJ/7 children/NN/4"});
  EXPECT_THAT(WrongEdges(train), ElementsAre(6, 2, 0, 0, 0));
}

class EnglishTest : public testing::Test {
 protected:
  void SetUp() override {
    if (TreebankPath("en_ewt", "train").empty()) GTEST_SKIP() << "no en_ewt in $ARCWISE_TREEBANKS";
    train_ = ReadTreebank({{TreebankPath("en_ewt", "train")}}).sentences;
  }

  static double TestUas(std::string_view parser, std::span<const Sentence> train) {
    const std::vector<Sentence> test = ReadTreebank({{TreebankPath("en_ewt", "test")}}).sentences;
    return ScoresOf(TrainParser(SpecNamed(parser), train), test).Uas();
  }

  std::vector<Sentence> train_;
};

TEST_F(EnglishTest, GraphClassicMakesTheReferenceMistakes) {
  EXPECT_THAT(WrongEdges(std::span(train_).first(100)), ElementsAre(1527, 1160, 874, 581, 444));
}

TEST_F(EnglishTest, TransitionClassicReachesTheReferenceScores) {
  EXPECT_NEAR(TestUas("transition:classic", std::span(train_).first(100)), 58, 3);
  EXPECT_NEAR(TestUas("transition:classic,epochs=5", train_), 62, 3);
}

TEST(Presets, ReproduceCrossingArcs) {
  const std::vector<Sentence> train = Trees(std::vector<std::string_view>(
      10,
      "A/DT/2/det hearing/NN/4/nsubj is/VBZ/4/aux set/VBN/0/root on/IN/7/case the/DT/7/det "
      "issue/NN/2/nmod today/RB/4/advmod"));
  for (const char* parser : {"transition:fast", "transition:accurate", "graph:fast",
                             "graph:accurate", "graph:fast,decoder=chu-liu-edmonds"}) {
    EXPECT_EQ(ScoresOf(TrainParser(SpecNamed(parser), train), train).Las(), 100) << parser;
  }
}

TEST(Presets, GiveSeveralRootsWhereTrainingDoes) {
  const std::vector<Sentence> train = Trees(std::vector<std::string_view>(
      10, "Rain/NN/2/SBJ fell/VBD/0/PRED ;/:/0/PUNC nobody/PR/5/SBJ left/VBD/0/PRED"));
  for (const char* parser :
       {"transition:classic,margin=1", "transition:fast", "transition:accurate", "graph:classic",
        "graph:fast", "graph:accurate"}) {
    EXPECT_EQ(ScoresOf(TrainParser(SpecNamed(parser), train), train).Uas(), 100) << parser;
  }
}

// Both arcs are of one kind, and only the head's form tells their labels apart.
TEST(SureLabels, LeaveAKindWithTwoLabelsToTheClassifier) {
  std::vector<std::string_view> sentences(30, "the/DT/2/det dog/NN/3/nsubj ran/VB/0/root");
  const auto has_sure_det = [&](std::string_view other) {
    sentences.resize(30);
    sentences.resize(40, other);
    const std::vector<Sentence> train = Trees(sentences);
    const ParserModel model = TrainParser(SpecNamed("transition:fast"), train);
    EXPECT_EQ(ScoresOf(model, train).Las(), 100);
    const auto pairs = model.archive().Array<uint32_t>("labels/sure");
    return std::ranges::contains(pairs | std::views::drop(1) | std::views::stride(2),
                                 model.scheme().labels().Find("det"));
  };
  EXPECT_TRUE(has_sure_det("the/DT/2/det more/NN/3/nsubj ran/VB/0/root"));
  EXPECT_FALSE(has_sure_det("the/DT/2/advmod more/NN/3/nsubj ran/VB/0/root"));
}

TEST(Shortlist, DropsMostArcsUnlessTheFeaturesLackIt) {
  const std::vector<Sentence> train = ReadTreebank({{SamplePath("train")}}).sentences;
  const auto share_scored = [&](std::string_view parser) {
    const ParserModel model = TrainParser(SpecNamed(parser), train);
    Sentence sentence = std::ranges::max(train, {}, &Sentence::length);
    const Trace trace = model.parser().NewWorker()->Explain(sentence, nullptr);
    return static_cast<double>(std::ranges::count_if(
               trace.candidates | std::views::join,
               [](const HeadCandidate& one) { return one.score.has_value(); })) /
           sentence.length() / sentence.length();
  };
  EXPECT_LT(share_scored("graph:fast"), 0.6);
  EXPECT_EQ(share_scored("graph:fast,features=classic,epochs=1"), 1);
}

TEST(Models, OfAnUnknownFamilyNeedALaterVersion) {
  ArchiveWriter writer;
  writer.PutText("parser", "telepathy:fast");
  EXPECT_THAT(ErrorOf([&] { LoadModel(std::move(writer).Finish()); }),
              testing::HasSubstr("needs a later version"));
}

TEST(Scores, FollowEachConvention) {
  const std::vector<Sentence> gold = Trees(
      {"my/PRP/2/nmod:poss dog/NN/3/nsubj ran/VB/0/root %/NN/3/obj ././3/punct", "Go/VB/0/root"});
  const std::vector<Sentence> system =
      Trees({"my/PRP/2/nmod dog/NN/0/root ran/VB/2/acl %/NN/3/obj ././2/punct", "Go/VB/0/root"});

  const Scores all = ScoreSentences(gold, system);
  EXPECT_THAT(all, testing::FieldsAre(6, 3, 4, 4, 3, 2, 1, 1, 1, true));
  EXPECT_EQ(all.Las(), 50);
  EXPECT_EQ(ScoreSentences(gold, system, {.full_labels = true}).heads_and_labels, 2);
  EXPECT_EQ(
      ScoreSentences(gold, system, {.punctuation = Convention::Punctuation::kSkippedByForm}).words,
      4);
  EXPECT_EQ(
      ScoreSentences(gold, system, {.punctuation = Convention::Punctuation::kSkippedByTag}).words,
      5);
}

}  // namespace
}  // namespace arcwise
