#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "base/strings.h"
#include "conll/reader.h"
#include "linear/feature_file.h"
#include "linear/perceptron.h"
#include "linear/word_classes_trainer.h"
#include "support/support.h"

namespace arcwise {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Notation& PairNotation() {
  static const Notation notation = {"pairs", {"a", "b"}, {"gap"}};
  return notation;
}

FeatureFile ReadFeatures(std::string_view text) {
  FeatureFile features(std::array{&PairNotation()});
  features.Read(text, "file");
  return features;
}

TEST(FeatureFile, IgnoresSpacesCommentsAndRepeats) {
  const FeatureFile features = ReadFeatures("# mine\n a.word + gap  # why\n\ngap+a.word\nbias\n");
  EXPECT_EQ(features[PairNotation()].conjunctions.size(), 2);
  EXPECT_EQ(features.Text(PairNotation()), "[pairs]\na.word+gap\ngap+a.word\nbias\n");
}

TEST(FeatureFile, SaysWhetherMorphologyMustBeLearned) {
  const Notation notation = {"pairs", {"a"}, {"gap", "agreement(a,b)"}};
  const auto needs_it = [&](const char* text) {
    Templates templates;
    templates.Add(text, notation, "");
    return templates.needs.morphology;
  };
  EXPECT_FALSE(needs_it("a.tag+a.feats+gap"));
  EXPECT_TRUE(needs_it("a.morph+gap"));
  EXPECT_TRUE(needs_it("a.word+agreement(a,b)"));
}

TEST(FeatureFile, NamesTheLineAndTheChoices) {
  const auto error = [](const char* text) { return ErrorOf([&] { ReadFeatures(text); }); };
  EXPECT_THAT(error("a.word\nc.word"), HasSubstr("file:2: found \"c.word\""));
  EXPECT_THAT(error("a.colour"), HasSubstr("attribute among lower lemma"));
  EXPECT_THAT(error("a[3].word"), HasSubstr("neighbour"));
  EXPECT_THAT(error("[arcs]"), HasSubstr("expected one of [pairs]"));
  EXPECT_THAT(error("# nothing"), HasSubstr("no templates"));
}

// Pairs of words from the sample, with a perceptron to teach about them.
class PerceptronTest : public testing::Test {
 protected:
  PerceptronTest() {
    Vocabulary fine_tags;
    for (const Sentence& sentence : sentences_) {
      for (const Word& word : sentence.words) fine_tags.Add(word.fine_tag());
    }
    classes_ = LearnWordClasses(sentences_, nullptr, fine_tags);
    words_.Fill(sentences_);
    for (int i = 0; i < 37; ++i) {
      const WordTable::Rows rows = words_.rows(i);
      items_.Add(rows[1], rows[2], i % 3);
      const std::vector<Word>& words = sentences_[i].words;
      names_.push_back({Concat("0 ", words[0].form, " ", words[1].upos),
                        Concat("1 ", words[2].fine_tag(), " ", i % 3), "2"});
    }
  }

  Perceptron New(int columns, const Perceptron::Options& options) {
    return {"test", features_[PairNotation()], columns, options, sentences_};
  }

  ClassScores SavedScores(const Perceptron& perceptron, int columns) {
    ArchiveWriter writer;
    perceptron.Save(writer);
    ClassScores scores;
    LinearModel(features_[PairNotation()], columns, std::move(writer).Finish(), "test")
        .Score(words_, items_, scores);
    return scores;
  }

  // Teaches the perceptron and its twin, which keeps weights by name and averages them naively.
  // Returns the twin's score for each item and column.
  std::vector<std::vector<float>> Teach(Perceptron& perceptron, int columns) {
    constexpr int kSteps = 49;
    Random random(1);
    std::map<std::pair<std::string, int>, float> weights;
    std::map<std::pair<std::string, int>, float> sums;
    for (int step = 0; step < kSteps; ++step) {
      const Correction correction = {random.Below(items_.size()), random.Below(columns),
                                     random.Chance(0.5F) ? 1.0F : -1.0F};
      perceptron.Learn(words_, items_, {&correction, 1});
      for (const std::string& name : names_[correction.item]) {
        weights[{name, correction.column}] += correction.amount;
      }
      for (const auto& [key, weight] : weights) sums[key] += weight;
    }
    std::vector scores(items_.size(), std::vector<float>(columns));
    for (int item = 0; item < items_.size(); ++item) {
      for (int column = 0; column < columns; ++column) {
        for (const std::string& name : names_[item]) {
          scores[item][column] += sums[{name, column}] / (kSteps + 1);
        }
      }
    }
    return scores;
  }

  std::vector<Sentence> sentences_ = ReadTreebank({{SamplePath("train")}}).sentences;
  FeatureFile features_ = ReadFeatures("a.word+b.upos\nb[1].tag+gap\nbias");
  WordClasses classes_;
  WordTable words_{classes_, features_[PairNotation()].needs | WordNeeds{{}, true}};
  Items items_{PairNotation()};
  std::vector<std::vector<std::string>> names_;
};

TEST_F(PerceptronTest, EveryTableAgreesWithWeightsKeptByName) {
  OnEverySimdTarget([&] {
    for (const int columns : {1, 2, 3, 4, 70}) {
      for (const float megabytes : {0.0F, 1.0F}) {
        Perceptron perceptron = New(columns, {.adaptive = false, .megabytes = megabytes});
        const std::vector<std::vector<float>> expected = Teach(perceptron, columns);
        ClassScores scores = SavedScores(perceptron, columns);
        for (int item = 0; item < items_.size(); ++item) {
          ASSERT_THAT(
              std::vector(scores[item].begin(), scores[item].begin() + columns),
              testing::Pointwise(testing::FloatNear(megabytes == 0 ? 1e-4 : 0.06), expected[item]));
        }
      }
    }
  });
}

TEST_F(PerceptronTest, KeysFollowTheirDefinition) {
  std::string text = "bias\ngap\na.word+b.tag+gap+a[1].upos+b[-2].lower+a.shape+b[2].feats\n";
  for (const std::string_view name : kAttributeNames)
    text += Concat("a.", name, "+b[-1].", name, "\n");
  const Templates templates = ReadFeatures(text)[PairNotation()];
  WordTable words(classes_, templates.needs);
  words.Fill(sentences_);
  const auto key_of = [&](const Templates::Conjunction& conjunction, int item) {
    auto sum = static_cast<uint32_t>(conjunction.seed);
    for (const int index : std::span(conjunction.atoms).first(conjunction.size)) {
      const Templates::Atom& atom = templates.atoms[index];
      const int value = items_.ValueOf(item, atom.slot);
      sum += static_cast<uint32_t>(atom.multiplier) *
             (atom.is_number ? value : words.cells(0)[value + atom.cell]);
    }
    return (sum ^ sum >> 16) * 0x7feb352d;
  };
  OnEverySimdTarget([&] {
    for (int item = 0; item < items_.size(); ++item) {
      const FeatureKeys keys(templates, words, items_, item / kGroupSize);
      for (int i = 0; i < keys.templates(); ++i)
        ASSERT_EQ(keys.Key(i, item % kGroupSize), key_of(templates.conjunctions[i], item));
    }
  });
}

TEST(WordTable, TagsHashAlikeWhereverTheirTextLies) {
  const std::vector<Sentence> read = ReadConllu("1\ta\t_\tADJ\tJJ\tDegree=Pos\t_\t_\t_\t_\n");
  Sentence made;
  made.words = {{.form = "a", .upos = "ADJ", .xpos = "JJ", .feats = "Degree=Pos"}};
  WordClasses classes;
  classes.has_feats = true;
  classes.fine_tags.Add("JJ");
  WordTable words(classes, {.attributes = {}, .summary = true});
  words.Fill(std::array{read[0], made});
  for (int cell = 0; cell < WordTable::kRowSize; ++cell)
    EXPECT_EQ(words.cells(0)[words.rows(0)[1] + cell], words.cells(0)[words.rows(1)[1] + cell]);
}

TEST_F(PerceptronTest, CorrectionsThatCancelLeaveNoFeature) {
  Perceptron perceptron = New(1, {});
  perceptron.Learn(words_, items_, std::vector<Correction>{{0, 0, 1}, {20, 0, 1}, {0, 0, -1}});
  ArchiveWriter writer;
  perceptron.Save(writer);
  EXPECT_EQ(StoredWeights(std::move(writer).Finish(), "test").size(), 3);
}

TEST(BestColumn, TakesTheFirstOfTheBestThatIsAllowed) {
  std::vector<float> scores(2 * kRowPadding, 1);
  std::vector<float> biases(scores.size(), 0);
  scores[3] = 9;
  biases[3] = -std::numeric_limits<float>::infinity();
  scores[41] = scores[50] = 5;
  OnEverySimdTarget([&] { EXPECT_EQ(BestColumn(scores, biases), 41); });
}

TEST(WordClasses, FindsTheFeaturesThatMatter) {
  // Case decides the label, adjectives share their noun's gender, and Style means nothing.
  Random random(2);
  std::string text;
  for (int i = 0; i < 300; ++i) {
    const bool is_subject = random.Chance(0.5F);
    const std::string gender = Concat("Gender=", random.Below(3));
    text += Concat("1\ta\t_\tADJ\t_\t", gender, "|Style=", random.Below(2), "\t2\tamod\t_\t_\n");
    text += Concat("2\tn\t_\tNOUN\t_\tCase=", is_subject ? "Nom|" : "Acc|", gender, "\t3\t",
                   is_subject ? "nsubj" : "obj", "\t_\t_\n3\tv\t_\tVERB\t_\t_\t0\troot\t_\t_\n\n");
  }
  const std::vector<Sentence> sentences = ReadConllu(text);
  const WordClasses classes = LearnWordClasses(sentences, nullptr, {});
  EXPECT_THAT(classes.refinements, ElementsAre(ElementsAre(), ElementsAre("Case"), ElementsAre()));
  EXPECT_THAT(classes.agreements, ElementsAre("Gender"));

  WordTable words(classes, {.attributes = {}, .summary = true});
  const std::vector<Sentence> others = ReadConllu(
      "1\ta\t_\tADJ\t_\tGender=0\t_\t_\t_\t_\n2\ta\t_\tADJ\t_\tGender=1\t_\t_\t_\t_\n"
      "3\ta\t_\tADJ\t_\t_\t_\t_\t_\t_\n");
  words.Fill(others);
  const WordTable::Rows rows = words.rows(0);
  EXPECT_EQ(words.Agreement(rows[1], rows[1]), 1);
  EXPECT_EQ(words.Agreement(rows[1], rows[2]), 3);
  EXPECT_EQ(words.Agreement(rows[1], rows[3]), 0);
}

}  // namespace
}  // namespace arcwise
