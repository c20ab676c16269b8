// The presets as users meet them, beyond the contract that every parser keeps.

#include <gmock/gmock.h>

#include "base/error.h"
#include "conll/reader.h"
#include "encoder/lexicon.h"
#include "nn/stored_matrix.h"
#include "support/parsers.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

using testing::HasSubstr;

const std::vector<Sentence>& Sample() {
  static const std::vector<Sentence> sentences = ReadConllu(ReadBytes(SamplePath("train")));
  return sentences;
}

std::span<const Sentence> Few() { return std::span(Sample()).first(30); }

// Small enough to train at once.
Spec Small(std::string_view preset, std::string_view more = "") {
  return SpecNamed(Concat("neural:", preset, ",hidden=24,word-size=12,tag-size=8,epochs=3", more));
}

// The same, and set to learn a few sentences by heart.
Spec Eager(std::string_view preset, std::string_view more = "") {
  return Small(preset, Concat(",epochs=40,batch-words=30,shards=1,optimizer=adam,rate=0.02,",
                              "schedule=linear,dropout=0,input-dropout=0,word-dropout=0,",
                              "rare-dropout=0", more));
}

std::vector<std::string> Parses(const ParserModel& model, std::span<const Sentence> input) {
  std::vector<Sentence> sentences(input.begin(), input.end());
  ParseAll(model, sentences);
  std::vector<std::string> arcs;
  ForEachWord(sentences, [&](const Word& word) { arcs.push_back(Concat(word.head, word.deprel)); });
  return arcs;
}

double Las(const ParserModel& model, std::span<const Sentence> gold) {
  return ScoresOf(model, gold).Las().value_or(0);
}

// "A hearing is scheduled on it": the last arc crosses, and its label is not in the sample.
std::vector<Sentence> Crossing() {
  std::string text;
  for (int i = 0; i < 10; ++i) {
    text +=
        "1\tA\t_\tDET\tDT\t_\t2\tdet\t_\t_\n2\thearing\t_\tNOUN\tNN\t_\t4\tnsubj\t_\t_\n"
        "3\tis\t_\tAUX\tVBZ\t_\t4\taux\t_\t_\n4\tscheduled\t_\tVERB\tVBN\t_\t0\troot\t_\t_\n"
        "5\tthereon\t_\tADV\tNEW\t_\t2\tnovel\t_\t_\n\n";
  }
  return ReadConllu(text);
}

class EachPreset : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Neural, EachPreset, testing::Values("classic", "fast", "accurate"));

TEST_P(EachPreset, ParsesAlikeOnEverySimdTarget) {
  const ParserModel model = TrainParser(Small(GetParam()), Few());
  const std::span<const Sentence> unseen = std::span(Sample()).last(30);
  const std::vector<std::string> expected = Parses(model, unseen);
  OnEverySimdTarget(
      [&] { EXPECT_EQ(Parses(ParserModel(LoadModel(model.archive())), unseen), expected); });
}

TEST_P(EachPreset, GoesOnWithNewWordsAndLabels) {
  const ParserModel start = TrainParser(Eager(GetParam()), Few());
  EXPECT_GT(Las(start, Few()), 90);
  const std::vector<Sentence> crossing = Crossing();
  const ParserModel kept =
      TrainParser(Eager(GetParam(), ",epochs=1,rate=0"), crossing, {.start = &start});
  EXPECT_GT(Las(kept, Few()), 75);

  const ParserModel taught = TrainParser(Eager(GetParam()), crossing, {.start = &start});
  const bool lifts = std::string_view(GetParam()) == "classic";
  EXPECT_THAT(Parses(taught, std::span(crossing).first(1)),
              testing::ElementsAre("2det", "4nsubj", "4aux", "0root", lifts ? "4novel" : "2novel"));
}

TEST_P(EachPreset, StopsWhenItDiverges) {
  const Spec spec = Small(GetParam(), ",optimizer=adam,rate=100,decay=10,schedule=constant");
  EXPECT_THAT(ErrorOf([&] { TrainParser(spec, Few()); }), HasSubstr("diverged"));
}

TEST_P(EachPreset, KeepsVectorsOfUnseenWordsAndTunesOthersOnRequest) {
  const TemporaryFolder folder;
  const std::string path = folder.Write("v.txt", "The 1 -1 1\nthe 9 9 9\nzyzzyva -1 1 1\n");
  for (const bool tunes : {false, true}) {
    std::string notes;
    TrainingMonitor monitor;
    monitor.note = [&](const std::string& note) { notes += note; };
    const std::string more =
        Concat(",embeddings=", path, ",tune-embeddings=", tunes ? "yes" : "no");
    const ParserModel model = TrainParser(Small(GetParam(), more), Few(), {}, monitor);
    EXPECT_THAT(notes, HasSubstr("2 vectors of size 3 cover"));

    const Lexicon lexicon(
        Lexicon::Kind::kWords,
        InputSettings{.spelling = GetParam() != std::string_view("classic"), .embeddings = {}},
        model.archive());
    const Matrix table =
        StoredMatrix(model.archive(), "words/embedding", lexicon.size(), 3).ToFloats();
    const auto moved = [&](std::string_view word, std::array<float, 3> signs) {
      const std::span<const float> row = table[lexicon.Row({kLowercase, word})];
      return !std::ranges::equal(row, signs,
                                 [](float a, float b) { return std::abs(a - 0.3F * b) < 1e-6F; });
    };
    EXPECT_EQ(moved("the", {1, -1, 1}), tunes);
    EXPECT_FALSE(moved("zyzzyva", {-1, 1, 1}));
  }
}

TEST(Neural, EveryKindOfNetLearns) {
  for (const auto& [preset, more] :
       {std::pair("classic", ",activation=tanh,layers=2,beam=4"),
        std::pair("fast", ",labeller=net,quantize=no"), std::pair("fast", ",beam=4"),
        std::pair("accurate", ",optimizer=muon,cell=gru,decoder=eisner,untagged=0")}) {
    EXPECT_GT(Las(TrainParser(Eager(preset, more), Few()), Few()), 90) << preset << more;
  }
}

TEST(Neural, AccurateFillsBlankTagsWhereAWordLacksUpos) {
  const ParserModel model = TrainParser(Eager("accurate"), Few());
  EXPECT_EQ(model.parser().needs(), Parser::Needs::kOwnTagsOrNone);
  std::vector<Sentence> sentences(4, Few().front());
  for (Sentence& sentence : sentences) {
    for (Word& word : sentence.words) word.upos = word.xpos = word.feats = kBlank;
  }
  sentences[1].words[0].feats = "Kept=Yes";
  sentences[2].words[0].upos = "ALIEN";
  for (Word& word : sentences[3].words) word.upos = "X";
  ParseAll(model, sentences);

  const auto tags = [](const Sentence& sentence) {
    std::vector<std::string> all;
    all.reserve(sentence.words.size());
    for (const Word& word : sentence.words) all.push_back(Concat(word.upos, word.xpos, word.feats));
    return all;
  };
  EXPECT_EQ(tags(sentences[0]), tags(Few().front()));
  EXPECT_EQ(sentences[1].words[0].feats, "Kept=Yes");
  EXPECT_EQ(sentences[2].words[0].upos, "ALIEN");
  EXPECT_EQ(tags(sentences[2])[1], tags(Few().front())[1]);
  EXPECT_THAT(tags(sentences[3]), testing::Each("X__"));
}

TEST(Neural, TrustsNoShapeOrWeightInAModel) {
  const auto load = [](int rows, float step) {
    ArchiveWriter writer;
    writer.PutInt("m/rows", rows);
    writer.PutInt("m/columns", 2);
    writer.PutArray("m/levels", std::array<int8_t, 2>{1, 2});
    writer.PutFloat("m/steps", step);
    const Archive archive = std::move(writer).Finish();
    return ErrorOf([&] { StoredMatrix(archive, "m", StoredMatrix::kAny, 2).ToFloats(); });
  };
  EXPECT_EQ(load(1, 1), "no error");
  EXPECT_THAT(load(1 << 30, 1), HasSubstr("corrupted"));
  EXPECT_THAT(load(1, 1e30F), HasSubstr("corrupted"));
}

}  // namespace
}  // namespace arcwise::nn
