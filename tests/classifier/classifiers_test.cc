#include <gmock/gmock.h>

#include <ranges>

#include "../neural/numeric.h"
#include "arcwise/classifier.h"
#include "base/error.h"
#include "classification/training_labels.h"
#include "classifier/net_learner.h"
#include "engine/families.h"
#include "engine/label_task.h"
#include "support/support.h"
#include "training/epochs.h"

namespace arcwise {
namespace {

// Each text has one word that gives its label away, unless `noise` makes that label a random one.
struct MadeUpTexts {
  MadeUpTexts(int count, uint64_t seed, float noise = 0) {
    constexpr std::array kSigns = {"sunny", "rainy", "snowy"};
    for (Random random(seed); std::ssize(texts) < count;) {
      const int label = random.Below(3);
      std::vector<std::string> words = {kSigns[label]};
      for (int i = random.Below(5); i > 0; --i)
        words.insert(words.begin() + random.Below(2), Concat("w", random.Below(20)));
      texts.push_back(Join(words, " "));
      labels.push_back(Concat("label", random.Chance(noise) ? random.Below(3) : label));
    }
  }

  Examples ToExamples() const {
    return Examples(
        std::views::zip_transform(
            [](const auto& text, const auto& label) { return LabelledText{text, label}; }, texts,
            labels) |
        std::ranges::to<std::vector>());
  }

  std::vector<std::string> texts;
  std::vector<std::string> labels;
};

TEST(WordSplitter, FollowsItsRules) {
  WordSplitter splitter;
  const auto words = [&](std::string_view text) { return Join(splitter.Split(text), "|"); };
  EXPECT_EQ(words("I DON’T know:-) 3.5\tx"), "i|don|'t|know|:-)|3|.|5|x");
  EXPECT_EQ(words("Zoe\u0308\u00a0😀😀 很好 'a'"), "zoë|😀|😀|很|好|'|a|'");
  EXPECT_EQ(words("see https://example.org/a, me@example.org or @me"),
            "see|<address>|<address>|or|@|me");
  EXPECT_EQ(words("很好http://example.org/a很"), "很|好|<address>|很");
  EXPECT_EQ(words(" \n"), "");
}

// The gradients are those of the loss, and the saved net gives the loss of the one that was
// trained.
TEST(TextNet, LearnsWithTrueGradientsWhatItThenRuns) {
  for (const std::string name :
       {"dense,pool=max,activation=tanh", "dense,pool=mean,activation=tanh",
        "dense,pool=sum,activation=tanh", "recurrent", "recurrent,attention=no,layers=2",
        "recurrent:classic,cell=rnn"}) {
    SCOPED_TRACE(name);
    const Spec spec = SpecNamed(name +
                                ",hidden=4,word-size=3,spread=1,dropout=0,input-dropout=0,word-"
                                "dropout=0,rare-dropout=0,spelling=no");
    const auto& settings =
        static_cast<const nn::TextNetSettings&>(spec.method().training());  // NOLINT(*-downcast)
    const Examples examples = MadeUpTexts(6, 1).ToExamples();
    std::vector<Sentence> sentences;
    for (WordSplitter splitter; const LabelledText& one : examples.As<LabelledText>())
      sentences.push_back(nn::WordsForNet(one.text, settings.encoder, splitter));
    const TrainingJob job = {examples};
    const TrainingLabels labels(job);
    nn::Parameters parameters(1, nullptr);
    const auto encoder = nn::EncoderTrainer::New(
        {job, sentences, settings, settings, nn::Encoder::Reads::kWordsAlone, parameters});
    nn::TextNetLearner learner(parameters, settings, *encoder, labels.names.size());
    const auto loss = [&] {
      Random same(1);
      return learner.Learn(sentences, AnswersOf(examples.As<LabelledText>(), labels.names),
                           std::array{0, 1, 2, 3, 4, 5}, same);
    };
    const double trained = loss();
    nn::ExpectGradients(parameters, loss);

    ArchiveWriter writer;
    parameters.Save(writer, false);
    encoder->Save(writer);
    labels.Save(writer, 1);
    const Archive archive = std::move(writer).Finish();
    EXPECT_NEAR(nn::LoadTextNet(archive, settings)->Diagnose(examples)[0].value, trained / 6, 1e-4);
  }
}

class EachClassifier : public testing::TestWithParam<std::string> {
 protected:
  static std::string Small() {
    if (GetParam().starts_with("pretrained"))
      return GetParam() + ",epoch-words=0,epochs=8,rate=0.01,encoder-rate=0.01,frozen=0";
    return GetParam() +
           (GetParam().starts_with("linear") ? "" : ",hidden=16,word-size=16,epochs=8,rate=0.01");
  }
};

TEST_P(EachClassifier, LearnsAndGivesCalibratedProbabilities) {
  const MadeUpTexts train(3000, 1, 0.3F);
  const MadeUpTexts test(1000, 2, 0.3F);
  const auto classifier = v1::Classifier::Fit(train.texts, train.labels, {.classifier = Small()});
  double right = 0;
  double expected = 0;
  for (const auto& [prediction, label] :
       std::views::zip(classifier.Classify(test.texts), test.labels)) {
    right += prediction.label == label ? 1 : 0;
    expected += prediction.probability;
  }
  EXPECT_GT(right, 750);  // The most is about 800.
  EXPECT_NEAR(expected, right, 60);
  const v1::Explanation explanation = classifier.Explain("w1 rainy w2");
  EXPECT_EQ(explanation.prediction.label, "label1");
  EXPECT_TRUE(
      std::ranges::contains(explanation.evidence, "rainy", &v1::Explanation::Evidence::words));
}

TEST_P(EachClassifier, DependsOnNeitherThreadsNorNeighboursNorProcessor) {
  const MadeUpTexts data(600, 1, 0.3F);
  const auto fit = [&](int threads) {
    return v1::Classifier::Fit(data.texts, data.labels,
                               {.threads = threads, .classifier = Small()});
  };
  const v1::Classifier classifier = fit(1);
  EXPECT_EQ(classifier.model().bytes(), fit(2).model().bytes());
  const std::vector<float> together = classifier.Probabilities(data.texts);
  OnEverySimdTarget([&] {
    const v1::Classifier fresh(v1::Model::FromBytes(std::string(classifier.model().bytes())));
    for (const size_t i : {599, 7})
      EXPECT_THAT(fresh.Probabilities(std::span(data.texts).subspan(i, 1)),
                  testing::ElementsAreArray(&together[3 * i], 3));
  });
}

TEST_P(EachClassifier, ResumesAndGoesOnWithANewLabel) {
  const TemporaryFolder folder;
  const Spec spec = SpecNamed(Small() + ",patience=0");
  const TrainingData data = {MadeUpTexts(300, 1).ToExamples(), MadeUpTexts(50, 2).ToExamples()};
  const Checkpointing checkpointing = {folder.Path("checkpoint"), 0, true};
  const TrainingMonitor killer = {.epoch = [](const EpochReport& report) {
    if (report.epoch == 3) Fail("killed");
  }};
  EXPECT_EQ(ErrorOf([&] { Train(LabelTask(), spec, data, killer, checkpointing); }), "killed");
  const Model model = Train(LabelTask(), spec, data, {}, checkpointing);
  EXPECT_EQ(model.archive().bytes(), Train(LabelTask(), spec, data).archive().bytes());

  MadeUpTexts more(300, 3);
  more.texts.insert(more.texts.end(), 100, "foggy");
  more.labels.insert(more.labels.end(), 100, "a new one");
  const auto extended =
      v1::Classifier::Fit(more.texts, more.labels,
                          {.from = v1::Model::FromBytes(std::string(model.archive().bytes()))});
  EXPECT_EQ(extended.Classify("foggy").index, 3);
  EXPECT_EQ(extended.Classify("snowy").label, "label2");
}

INSTANTIATE_TEST_SUITE_P(All, EachClassifier,
                         testing::ValuesIn(Presets(&LabelTask()) |
                                           std::views::transform(&Spec::PresetName) |
                                           std::ranges::to<std::vector>()));

}  // namespace
}  // namespace arcwise
