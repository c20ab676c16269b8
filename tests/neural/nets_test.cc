// Whole nets: their gradients, and the parsing form of each against the form that was trained.

#include <gmock/gmock.h>

#include "conll/reader.h"
#include "dependency/search/search.h"
#include "encoder/encoder.h"
#include "encoder/encoder_trainer.h"
#include "encoder/recurrent_net.h"
#include "model/spec.h"
#include "neural/parsing/window_scorer.h"
#include "neural/settings.h"
#include "neural/training/biaffine_learner.h"
#include "neural/training/window_learner.h"
#include "numeric.h"
#include "support/parsers.h"
#include "support/support.h"

namespace arcwise::nn {
namespace {

using testing::FloatNear;
using testing::Pointwise;

std::vector<Sentence> FirstSentences(std::string_view split, int count) {
  std::vector<Sentence> sentences = ReadConllu(ReadBytes(SamplePath(split)));
  sentences.resize(count);
  return sentences;
}

// An untrained net's inputs, over a few sentences.
template <typename Settings>
struct Start {
  explicit Start(const std::string& parser) : spec(SpecNamed(parser)) {
    scheme.Learn(sentences);
    for (const Sentence& sentence : sentences) trees.push_back(scheme.TreeOf(sentence));
    job.trees = trees;
  }

  Archive Save(bool quantize) const {
    ArchiveWriter writer;
    parameters.Save(writer, quantize);
    for (const InputTable* table : {&words, &tags}) {
      table->Save(writer);
      table->SaveFrequent(writer, sentences, 1000);
    }
    return std::move(writer).Finish();
  }

  std::vector<Sentence> sentences = FirstSentences("train", 3);
  std::vector<int> batch = {0, 1, 2};
  Spec spec;
  Scheme scheme;
  std::vector<Tree> trees;
  const Settings& settings =
      dynamic_cast<const MethodWith<Settings, ParserMethod>&>(spec.method()).settings();
  Examples examples = ExamplesOf(sentences);
  ParserJob job = {{examples}, sentences, {}, scheme};
  Parameters parameters{1, nullptr};
  InputTable words{job, sentences, settings, Lexicon::Kind::kWords, parameters};
  InputTable tags{job, sentences, settings, Lexicon::Kind::kTags, parameters};
};

constexpr std::string_view kNoNoise =
    ",dropout=0,input-dropout=0,word-dropout=0,rare-dropout=0,bare=0,spread=0.5";

TEST(Nets, WindowGradients) {
  // Arc-standard has one right move in each state, so a small change of weights keeps the path.
  for (const char* parser : {"neural:classic", "neural:fast,activation=tanh,layers=2"}) {
    Start<WindowSettings> start(
        Concat(parser, ",hidden=8,word-size=4,tag-size=3,spread=0.5,system=arc-standard"));
    const WindowSettings& settings = start.settings;
    const Window window(settings, start.scheme);
    WindowLearner learner(start.job, settings, window,
                          WindowNet(start.parameters, settings, window, start.words, start.tags,
                                    start.scheme.labels().size()));
    const auto loss = [&] {
      Random same(1);
      return learner.Learn(start.batch, 0, same);
    };
    loss();
    ExpectGradients(start.parameters, loss);
  }
}

TEST(Nets, BiaffineGradients) {
  Start<BiaffineSettings> start(
      "neural:accurate,hidden=5,arc-size=6,word-size=4,tag-size=3,spread=0.5,untagged=1,"
      "consistency=0");
  std::vector<Vocabulary> values(kTagColumns.size());
  for (size_t i = 0; i < values.size(); ++i) {
    ForEachWord(start.sentences,
                [&](const Word& word) { values[i].Add(word.*kTagColumns[i].cell); });
  }
  const auto encoder =
      EncoderTrainer::New({start.job, start.sentences, start.settings, start.settings,
                           Encoder::Reads::kWordsAndTags, start.parameters});
  BiaffineLearner learner(start.job, start.settings, start.parameters, *encoder, values);
  // These keep every unit away from the corner of its ReLU, where slopes cannot be measured.
  for (auto& [name, parameter] : start.parameters.all()) {
    if (name.ends_with("biases")) std::ranges::fill(parameter.values.values(), 1.5F);
  }
  const auto loss = [&] {
    Random same(1);
    return learner.Learn(start.batch, same);
  };
  loss();
  ExpectGradients(start.parameters, loss);
}

// Every state on the way to the gold trees.
std::vector<State> GoldStates(TransitionSystem& system, std::span<const Tree> trees) {
  std::vector<State> states;
  for (int i = 0; i < std::ssize(trees); ++i) {
    const Oracle oracle(trees[i]);
    for (State state = system.Start(i, trees[i].length()); !system.Legal(state).empty();) {
      states.push_back(state);
      state = system.Apply(state, oracle.Next(system, state), 0);
    }
  }
  return states;
}

TEST(Nets, PrecomputedScoresEqualPlainOnesAndFollowTheTrainedNet) {
  for (const char* parser : {"neural:classic", "neural:fast,layers=2,hidden=50"}) {
    Start<WindowSettings> start(Concat(parser, kNoNoise));
    const WindowSettings& settings = start.settings;
    TransitionSystem system(settings.system, start.scheme.single_root());
    const std::vector<State> states = GoldStates(system, start.trees);
    const Window window(settings, start.scheme);
    WindowNet net(start.parameters, settings, window, start.words, start.tags,
                  start.scheme.labels().size());
    Random random(1);
    net.Read(start.sentences, start.batch, random);
    const std::vector<float> trained = Flatten(net.Forward(system, states, random));

    const auto outputs = [&](bool quantize, int precompute) {
      WindowSettings changed = settings;
      changed.precompute = precompute;
      const Archive archive = start.Save(quantize);
      const WindowModel model(archive, changed, start.scheme);
      EXPECT_EQ(model.channels.front().precomputed(), precompute);
      WindowScorer scorer(model);
      scorer.Prepare(start.sentences);
      return Flatten(scorer.Outputs(system, states));
    };
    EXPECT_EQ(outputs(true, 12), outputs(true, 0));
    EXPECT_THAT(outputs(true, 12), Pointwise(FloatNear(0.05F), trained));
    EXPECT_THAT(outputs(false, 12), Pointwise(FloatNear(0.03F), trained));
  }
}

TEST(Nets, TheWindowOfChenAndManningHas48Inputs) {
  const Start<WindowSettings> start("neural:classic");
  const Window window(start.settings, start.scheme);
  EXPECT_EQ(window.outputs(), 2 * start.scheme.labels().size() + 1);

  // Word 3 takes 2 and then 1 on its left, and 4, which has taken 5, on its right.
  TransitionSystem system(TransitionSystem::Kind::kArcStandard, true);
  State state = system.Start(0, 7);
  int label = 0;
  for (const char move : std::string_view("SSSLLSSRRS")) {
    state = move == 'S' ? system.Apply(state, kShift)
                        : system.Apply(state, move == 'L' ? kLeftArc : kRightArc, label++);
  }
  std::vector<int> found(window.size());
  window.Read(system, state, 0, found);
  for (int& slot : found) --slot;
  std::vector<int> expected;
  for (int channel = 0; channel < 2; ++channel) {
    expected.insert(expected.end(),
                    {6, 3, 0, 7, -1, -1, -1, -1, -1, -1, -1, -1, 1, 2, 4, -1, -1, 5});
  }
  expected.insert(expected.end(), {-1, -1, -1, -1, -1, -1, 1, 0, 3, -1, -1, 2});
  EXPECT_EQ(found, expected);
}

TEST(Nets, TheEncoderFollowsTheTrainedNetAndIgnoresNeighbours) {
  for (const char* cell : {"lstm", "gru"}) {
    Start<BiaffineSettings> start(Concat("neural:accurate,hidden=21,cell=", cell, kNoNoise));
    std::vector<const Sentence*> sentences;
    std::vector<Word> words;
    std::vector<int> lengths;
    for (const Sentence& sentence : start.sentences) {
      sentences.push_back(&sentence);
      words.insert(words.end(), sentence.words.begin(), sentence.words.end());
      lengths.push_back(sentence.length());
    }
    RecurrentNet net(start.parameters, start.settings, start.words, &start.tags);
    Random random(1);
    const std::vector<float> trained = Flatten(net.Forward(words, lengths, random));

    for (const bool quantize : {false, true}) {
      const Archive archive = start.Save(quantize);
      const auto encoder = Encoder::Load(archive, start.settings, Encoder::Reads::kWordsAndTags);
      const auto worker = encoder->NewWorker();
      const ConstFloats all = worker->Encode(sentences).values();
      EXPECT_THAT(Flatten(all), Pointwise(FloatNear(quantize ? 0.03F : 1e-5F), trained));
      const std::vector<float> second = Flatten(all.Rows(lengths[0], lengths[1]));
      EXPECT_EQ(Flatten(worker->Encode({&sentences[1], 1}).values()), second);
    }
  }
}

}  // namespace
}  // namespace arcwise::nn
