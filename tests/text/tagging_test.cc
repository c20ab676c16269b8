#include <gmock/gmock.h>

#include <cmath>

#include "base/random.h"
#include "base/strings.h"
#include "conll/reader.h"
#include "dependency/annotator.h"
#include "support/support.h"
#include "text/tagging/hmm.h"
#include "text/tagging/hmm_trainer.h"
#include "text/tagging/part_sums.h"
#include "text/tagging/passes.h"
#include "text/tagging/perceptron_tagger_trainer.h"

namespace arcwise {
namespace {

// Reads sentences that are written as "form/UPOS/XPOS/FEATS/lemma ...", with any tail left out.
std::vector<Sentence> Sentences(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) {
    int id = 0;
    for (const std::string_view word : Split(line, " ")) {
      std::vector<std::string_view> cells = Split(word, "/");
      cells.resize(5, kBlank);
      text += Concat(++id, "\t", cells[0], "\t", cells[4], "\t", cells[1], "\t", cells[2], "\t",
                     cells[3], "\t_\t_\t_\t_\n");
    }
    text += "\n";
  }
  return ReadConllu(text);
}

Archive TrainTagger(bool is_hmm, std::span<const Sentence> sentences) {
  ArchiveWriter writer;
  if (is_hmm) {
    TrainHmm({sentences}, writer);
  } else {
    TrainPerceptronTagger({sentences}, 6, writer);
  }
  return std::move(writer).Finish();
}

// The share of words that get all three columns right.
double Accuracy(const Archive& archive, std::span<const Sentence> gold) {
  const std::unique_ptr<Tagger> tagger = Tagger::Load(archive);
  const std::unique_ptr<Tagger::Worker> worker = tagger->NewWorker();
  double words = 0;
  double right = 0;
  for (const Sentence& wanted : gold) {
    Sentence given = wanted;
    RemoveTags({&given, 1});
    worker->Fill(std::array{&given});
    words += given.length();
    for (int i = 0; i < given.length(); ++i) {
      if (Tag::Of(given.words[i]).Name() == Tag::Of(wanted.words[i]).Name()) ++right;
    }
  }
  return right / words;
}

float EdgeScore(int round, int column, int previous, int tag) {
  return static_cast<float>(Combine(Combine(round, column), Combine(previous, tag)) % 1000);
}

// The best score of any path from a column on or, if `tags` are given, that of their path.
float BruteForce(const Lattice& lattice, int round, int column, int previous,
                 std::span<const int> tags) {
  if (column == lattice.columns()) return 0;
  float best = -INFINITY;
  for (const auto& [tag, score] : lattice[column]) {
    if (column <= std::ssize(tags) && tag != tags[column - 1]) continue;
    best = std::max(best, score + EdgeScore(round, column, previous, tag) +
                              BruteForce(lattice, round, column + 1, tag, tags));
  }
  return best;
}

TEST(PartSums, AgreesWithSummingEachList) {
  Random random(1);
  std::vector<float> scores(6);
  for (float& score : scores) score = static_cast<float>(random.Below(1000)) / 7;
  PartSums part_sums;
  std::vector<std::pair<int, float>> expected;
  for (int i = 0; i < 200; ++i) {
    std::vector<int> columns(random.Below(5));
    float sum = 0;
    for (int& column : columns) sum += scores[column = random.Below(6)];
    expected.emplace_back(part_sums.Add(columns), sum);
  }
  std::vector<float> sums;
  part_sums.Compute(scores, sums);
  for (const auto& [place, sum] : expected) EXPECT_EQ(sums[place], sum);
}

TEST(Viterbi, AgreesWithBruteForce) {
  Random random(1);
  Viterbi viterbi;
  for (int round = 0; round < 300; ++round) {
    Lattice lattice(round % 2 == 0 ? Lattice::Edges::kAll : Lattice::Edges::kUnforced);
    lattice.Start();
    for (int word = 0; word < round % 7; ++word) {
      std::vector<Lattice::Node> nodes;
      for (const int tag : random.Permutation(1 + random.Below(4))) {
        nodes.push_back({tag, static_cast<float>(random.Below(1000) - 1500)});
      }
      lattice.AddWord(nodes);
    }
    lattice.EndSentence();
    std::vector<float> edges;
    lattice.ForEachEdge([&](int column, int previous, int tag) {
      edges.push_back(EdgeScore(round, column, previous, tag));
    });
    const std::span<const int> tags = viterbi.BestTags(lattice, edges);
    ASSERT_EQ(tags.size(), round % 7);
    EXPECT_EQ(BruteForce(lattice, round, 1, Lattice::kBoundary, tags),
              BruteForce(lattice, round, 1, Lattice::kBoundary, {}));
  }
}

TEST(Hmm, HasTheTextbookProbabilities) {
  const Hmm hmm(TrainTagger(true, Sentences({"fish/N swim/V", "fish/N fish/V", "cats/N"})));
  constexpr int kNoun = 0;
  constexpr int kVerb = 1;
  // N occurs 3 times in 8, before 2 different tags. It precedes V twice, and V occurs twice.
  EXPECT_NEAR(std::exp(hmm.Transition(kNoun, kVerb)), (2 + 2 * 2.0 / 8) / (3 + 2), 1e-6);
  for (const int previous : {Lattice::kBoundary, kNoun, kVerb}) {
    double sum = 0;
    for (const int tag : {Lattice::kBoundary, kNoun, kVerb})
      sum += std::exp(hmm.Transition(previous, tag));
    EXPECT_NEAR(sum, 1, 1e-6);
  }
  const std::span<const Lattice::Node> fish = hmm.Emissions("fish");
  ASSERT_EQ(fish.size(), 2);
  EXPECT_NEAR(std::exp(fish[kNoun].score), 2.0 / 3, 1e-6);
  EXPECT_NEAR(std::exp(fish[kVerb].score), 1.0 / 2, 1e-6);
  ASSERT_EQ(hmm.Emissions("bats").size(), 1);
  EXPECT_EQ(hmm.Emissions("bats")[0].tag, kNoun);
}

TEST(Taggers, LearnTheSampleAndKeepToWhatIsGiven) {
  const Treebank train = ReadTreebank({{SamplePath("train")}});
  const Treebank test = ReadTreebank({{SamplePath("test")}});
  for (const bool is_hmm : {false, true}) {
    const Archive archive = TrainTagger(is_hmm, train.sentences);
    EXPECT_GT(Accuracy(archive, test.sentences), 0.7);

    const std::unique_ptr<Tagger> tagger = Tagger::Load(archive);
    Sentence sentence = Sentences({"The/_/odd Zorbs/_/NNS grobbed/VERB ."})[0];
    tagger->NewWorker()->Fill(std::array{&sentence});
    EXPECT_EQ(sentence.words[0].upos, "DET");
    EXPECT_EQ(sentence.words[0].xpos, "odd");
    EXPECT_THAT(std::string(sentence.words[2].xpos), testing::StartsWith("VB"));
  }
}

TEST(PerceptronTagger, TagsASentenceAloneAsAmongOthers) {
  const Archive archive = TrainTagger(false, ReadTreebank({{SamplePath("train")}}).sentences);
  const std::unique_ptr<Tagger> tagger = Tagger::Load(archive);
  std::vector<Sentence> alone = ReadTreebank({{SamplePath("test")}}).sentences;
  RemoveTags(alone);
  std::vector<Sentence> together = alone;
  std::vector<Sentence*> all;
  all.reserve(together.size());
  for (Sentence& sentence : together) all.push_back(&sentence);
  tagger->NewWorker()->Fill(all);
  for (size_t i = 0; i < alone.size(); ++i) {
    tagger->NewWorker()->Explain(alone[i]);
    for (int word = 0; word < alone[i].length(); ++word) {
      ASSERT_EQ(Tag::Of(alone[i].words[word]).Name(), Tag::Of(together[i].words[word]).Name());
    }
  }
}

TEST(Hmm, ItsTrellisEndsInTheProbabilityOfTheBestPath) {
  const Hmm hmm(TrainTagger(true, Sentences({"fish/N swim/V", "fish/N fish/V", "cats/N"})));
  Sentence sentence = Sentences({"fish fish"})[0];
  const std::vector<Trellis::Cell> cells = hmm.NewWorker()->Explain(sentence)[0].cells;
  ASSERT_EQ(cells.size(), 5);
  EXPECT_EQ(cells.back().previous, "V");
  EXPECT_NEAR(cells.back().path_score,
              hmm.Transition(Lattice::kBoundary, 0) + std::log(2.0 / 3) + hmm.Transition(0, 1) +
                  std::log(1.0 / 2) + hmm.Transition(1, Lattice::kBoundary),
              1e-5);
}

TEST(PerceptronTagger, LearnsThousandsOfTagsFromTheirParts) {
  Random random(1);
  std::vector<std::string> lines(1100);
  for (std::string& line : lines) {
    for (int word = 0; word < 5; ++word) {
      const int kind = random.Below(10);
      const int first = random.Below(26);
      const int last = random.Below(10);
      line += Concat(std::string(1, static_cast<char>('a' + first)), "o", kind, last, "/P", kind,
                     "/_/First=", first, "|Last=", last, " ");
    }
  }
  const std::vector<Sentence> all = Sentences(lines);
  const std::span<const Sentence> train = std::span(all).first(1000);
  const TagSet tags(train);
  EXPECT_GT(tags.size(), 2000);
  EXPECT_EQ(Passes(tags, nullptr).tags.columns, 36);
  // One test word in seven has a tag that training never saw, and so cannot be right.
  EXPECT_GT(Accuracy(TrainTagger(false, train), std::span(all).subspan(1000)), 0.75);
}

}  // namespace
}  // namespace arcwise
