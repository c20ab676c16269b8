#include "text/tokenizing/tokenizer_trainer.h"

#include <cmath>

#include "base/unicode.h"
#include "linear/perceptron.h"
#include "text/tokenizing/abbreviations.h"
#include "text/tokenizing/splitter_trainer.h"
#include "text/tokenizing/tables_trainer.h"

namespace arcwise {
namespace {

constexpr int kEpochs = 10;
constexpr float kMargin = 15;
constexpr Perceptron::Options kOptions = {.dropout = 0.2F, .megabytes = 0.25F, .rounds = kEpochs};

// One question about one token or piece, with the right answer.
struct Example {
  int index;
  bool is_yes;
  int rule = Expansions::kOneWord;
};

std::vector<Example> JoinExamples(const TokenizerTables& tables, std::span<const Token> pieces,
                                  std::span<const Token> gold) {
  std::vector<Example> examples;
  auto token = gold.begin();
  for (int i = 0; i + 1 < std::ssize(pieces); ++i) {
    while (token->end() < pieces[i].end()) ++token;
    if (!tables.MayJoin(pieces[i], pieces[i + 1])) continue;
    examples.push_back({i, pieces[i + 1].text.data() < token->end()});
  }
  return examples;
}

std::vector<Example> ExpandExamples(const TokenizerTables& tables, const GoldPassage& passage) {
  std::vector<Example> examples;
  std::string buffer;
  for (int i = 0; i < std::ssize(passage.tokens); ++i) {
    const int rule = tables.expansions.Find(Fold(passage.tokens[i].text, buffer));
    if (rule != Expansions::kOneWord) examples.push_back({i, passage.words[i].size() > 1, rule});
  }
  return examples;
}

std::vector<Example> EndExamples(TokenFeatures& features, std::span<const Token> gold) {
  std::vector<Example> examples;
  for (int i = 0; i + 1 < std::ssize(gold); ++i) {
    if (features.MayEndAfter(i)) examples.push_back({i, gold[i].ends_sentence});
  }
  return examples;
}

// How far to move a score that is so far on the right side. Whether a sentence ends is often a
// matter of chance, which logistic regression suits. A missed end spoils two sentences, and a false
// one only one.
float StepFor(Question question, bool is_yes, float lead) {
  constexpr float kTemperature = 3;
  constexpr float kWeightOfEnds = 1.3F;
  if (question != Question::kEnds) return lead < kMargin ? 1 : 0;
  const float doubt = 1 / (1 + std::exp(lead / kTemperature));
  return doubt < 0.01F ? 0 : doubt * (is_yes ? kWeightOfEnds : 1);
}

// Learns to answer one question.
class AnswerLearner {
 public:
  AnswerLearner(Question question, const FeatureFile& templates, const StageJob& job)
      : question_(question),
        perceptron_(Tokenizer::WeightsKey(question), templates[NotationOf(question)], 1, kOptions,
                    job.sentences, job.start),
        items_(NotationOf(question)) {}

  Perceptron& perceptron() { return perceptron_; }

  // Takes a step for each group of examples, since a passage may have hundreds that are alike.
  void Learn(TokenFeatures& features, std::span<const Example> examples, Random& random) {
    while (!examples.empty()) {
      const auto group = examples.first(std::min<size_t>(examples.size(), kGroupSize));
      examples = examples.subspan(group.size());
      items_.Clear();
      for (const Example& example : group) features.Add(example.index, items_, example.rule);
      perceptron_.Redraw(random);
      perceptron_.model().Score(features.words(), items_, scores_);
      corrections_.clear();
      for (int item = 0; item < items_.size(); ++item) {
        const float sign = group[item].is_yes ? 1 : -1;
        const float step = StepFor(question_, group[item].is_yes, sign * scores_[item][0]);
        if (step > 0) corrections_.push_back({item, 0, sign * step});
      }
      perceptron_.Learn(features.words(), items_, corrections_);
    }
  }

 private:
  Question question_;
  Perceptron perceptron_;
  Items items_;
  ClassScores scores_;
  std::vector<Correction> corrections_;
};

}  // namespace

void TrainTokenizer(const StageJob& job, ArchiveWriter& writer) {
  const std::vector<GoldPassage> passages = RebuildText(job.sentences);
  TokenizerTables tables =
      job.start != nullptr ? TokenizerTables::Load(*job.start) : TokenizerTables();
  LearnTokenizerTables(passages, tables);
  SplitLearner split_learner(passages, tables.expansions, tables.splits);
  // A feature is known by its template's name, so an earlier model's weights keep their meaning.
  const std::string_view text = TokenizerTemplates();
  const FeatureFile templates = ReadTokenizerTemplates(text, "tokenizer");
  AnswerLearner joins(Question::kJoins, templates, job);
  AnswerLearner expands(Question::kExpands, templates, job);
  AnswerLearner ends(Question::kEnds, templates, job);
  AnswerLearner splits(Question::kSplits, templates, job);
  const std::array learners = {&joins, &expands, &ends, &splits};

  WordNeeds needs;
  for (AnswerLearner* learner : learners) needs = needs | learner->perceptron().model().needs();
  TokenFeatures features(tables, needs);
  PieceFinder piece_finder;
  std::vector<Token> pieces;
  Random random(Combine(job.seed, Hash("tokenizer")));
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    const std::vector<GoldPassage> copies = WithNewAbbreviations(passages, tables, random);
    for (const int index : random.Permutation(static_cast<int>(passages.size() + copies.size()))) {
      job.poll();
      const GoldPassage& passage =
          index < std::ssize(passages) ? passages[index] : copies[index - passages.size()];
      piece_finder.Find(*passage.text, pieces);
      features.Index(pieces);
      joins.Learn(features, JoinExamples(tables, pieces, passage.tokens), random);
      features.Index(passage.tokens);
      expands.Learn(features, ExpandExamples(tables, passage), random);
      ends.Learn(features, EndExamples(features, passage.tokens), random);
    }
    split_learner.TrainRound(splits.perceptron(), kMargin / 2, random);
    for (AnswerLearner* learner : learners) learner->perceptron().EndRound();
  }

  writer.PutText(Tokenizer::kTemplatesKey, text);
  tables.Save(writer);
  for (AnswerLearner* learner : learners) learner->perceptron().Save(writer);
}

}  // namespace arcwise
