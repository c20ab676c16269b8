#include "engine/pipeline_training.h"

#include <format>
#include <ranges>

#include "base/error.h"
#include "base/strings.h"
#include "base/threads.h"
#include "dependency/annotator.h"
#include "model/silver.h"
#include "text/lemmatizing/lemmatizer_trainer.h"
#include "text/stages.h"
#include "text/tagging/hmm.h"
#include "text/tagging/hmm_trainer.h"
#include "text/tagging/perceptron_tagger_trainer.h"
#include "text/tokenizing/gold_text.h"
#include "text/tokenizing/tokenizer_trainer.h"
#include "training/checkpoint.h"

namespace arcwise {
namespace {

constexpr int kFolds = 4;
constexpr int kTaggerEpochs = 12;
constexpr int kFoldEpochs = 4;  // These taggers need only err alike.

Model Assemble(const Model& parser, std::initializer_list<Archive> stages) {
  ArchiveWriter writer;
  const auto is_of_stages = [](std::string_view key) {
    return key.starts_with(TextStages::kPrefix);
  };
  writer.Copy(parser.archive(), std::not_fn(is_of_stages));
  for (const Archive& stage : stages) writer.Copy(stage, is_of_stages);
  return parser.With(std::move(writer));
}

// Trains the stages that fill LEMMA, UPOS, XPOS and FEATS.
struct TaggingRecipe {
  Archive Train(const std::string& name, std::span<const Sentence> sentences, int epochs,
                const Silver* silver = nullptr) const {
    return Checkpoint::Stage(checkpoint, name, [&] {
      const StageJob job = {sentences, start, plan.seed, poll, silver};
      ArchiveWriter writer;
      if (plan.tagger == PipelinePlan::Tagger::kHmm) TrainHmm(job, writer);
      if (plan.tagger == PipelinePlan::Tagger::kPerceptron)
        TrainPerceptronTagger(job, epochs, writer);
      TrainLemmatizer(job, writer);
      return std::move(writer).Finish();
    });
  }

  PipelinePlan plan;
  const Archive* start;
  Checkpoint* checkpoint;
  std::function<void()> poll;
};

// A tagger and a lemmatiser. They hold the text of the tags that they give.
class Retagger {
 public:
  explicit Retagger(Archive archive)
      : archive_(std::move(archive)), tagger_(Tagger::Load(archive_)), lemmatizer_(archive_) {}

  // Replaces the tags and lemmas of the sentences whose indexes pass a test.
  template <typename Test>
  void Retag(std::span<Sentence> sentences, Test test) const {
    std::vector<Sentence*> chosen;
    for (size_t i = 0; i < sentences.size(); ++i) {
      if (!test(i)) continue;
      RemoveTags(sentences.subspan(i, 1));
      chosen.push_back(&sentences[i]);
    }
    tagger_->NewWorker()->Fill(chosen);
    Lemmatizer::Worker lemmatizer(lemmatizer_);
    for (Sentence* sentence : chosen) lemmatizer.Fill(*sentence);
  }

 private:
  Archive archive_;
  std::unique_ptr<const Tagger> tagger_;
  Lemmatizer lemmatizer_;
};

// Copies of some sentences, each tagged by stages that never saw it.
class JackKnifed {
 public:
  JackKnifed(std::span<const Sentence> gold, const TaggingRecipe& recipe)
      : sentences_(gold | std::ranges::to<std::vector>()) {
    // A fold is made of runs of sentences, because words recur within a document.
    const size_t run = std::clamp<size_t>(gold.size() / kFolds, 1, 50);
    ParallelFor(kFolds, [&](int fold) {
      const auto is_held_out = [&](size_t index) {
        return std::cmp_equal(index / run % kFolds, fold);
      };
      std::vector<Sentence> others;
      for (size_t i = 0; i < gold.size(); ++i) {
        if (!is_held_out(i)) others.emplace_back().words = gold[i].words;
      }
      if (others.empty()) return;
      retaggers_[fold]
          .emplace(recipe.Train(Concat("fold", fold), others, kFoldEpochs))
          .Retag(sentences_.As<Sentence>(), is_held_out);
    });
  }

  const Examples& sentences() const { return sentences_; }

 private:
  std::array<std::optional<Retagger>, kFolds> retaggers_;
  Examples sentences_;
};

std::string DescribeTags(const Examples& gold_examples, const Examples& tagged_examples) {
  const std::span<const Sentence> gold = gold_examples.As<Sentence>();
  const std::span<const Sentence> tagged = tagged_examples.As<Sentence>();
  double words = 0;
  double tags = 0;
  double lemmas = 0;
  for (size_t i = 0; i < gold.size(); ++i) {
    words += gold[i].length();
    for (int word = 0; word < gold[i].length(); ++word) {
      tags += gold[i].words[word].coarse_tag() == tagged[i].words[word].coarse_tag() ? 1 : 0;
      lemmas += gold[i].words[word].lemma == tagged[i].words[word].lemma ? 1 : 0;
    }
  }
  if (gold[0].has_phrases) return std::format("tags {:.2f}", 100 * tags / words);
  return std::format("UPOS {:.2f}, lemmas {:.2f}", 100 * tags / words, 100 * lemmas / words);
}

Model TrainOnPredictedTags(const Recipe& parser, TrainingData data, const TaggingRecipe& recipe,
                           const Archive& tagging, const TrainingMonitor& monitor) {
  const Retagger retagger(tagging);
  const Examples gold_dev = std::exchange(data.dev, data.dev.Copy());
  for (Canonicalizer canonicalizer; Sentence& sentence : data.dev.As<Sentence>())
    canonicalizer.Apply(sentence);
  retagger.Retag(data.dev.As<Sentence>(), [](size_t) { return true; });
  if (!gold_dev.empty())
    monitor.note(Concat("dev, from gold words: ", DescribeTags(gold_dev, data.dev)));

  monitor.note(Concat("jack-knifing the tags in ", kFolds, " folds"));
  const JackKnifed train(data.train.As<Sentence>(), recipe);
  monitor.note(
      Concat("the parser will see predicted tags: ", DescribeTags(data.train, train.sentences())));
  data.train = train.sentences();

  // The tagger has too little room to learn the silver data by heart, so it errs there as
  // elsewhere.
  std::optional<Silver> silver;
  if (data.silver != nullptr) {
    data.silver = &silver.emplace(data.silver->Changed([&](Examples& part) {
      monitor.poll();
      retagger.Retag(part.As<Sentence>(), [](size_t) { return true; });
    }));
  }
  return parser(data, monitor);
}

const Archive* PipelineToGoOnFrom(const TrainingData& data) {
  return data.start != nullptr && TextStages::AreIn(data.start->archive()) ? &data.start->archive()
                                                                           : nullptr;
}

Archive TokenizerIn(const Archive& pipeline) {
  ArchiveWriter writer;
  writer.Copy(pipeline, [](std::string_view key) { return key.starts_with(Tokenizer::kPrefix); });
  return std::move(writer).Finish();
}

Archive TokenizerOf(const StageJob& job, const TrainingMonitor& monitor) {
  if (!RecordsSpacing(job.sentences)) {
    const char* lack = job.sentences[0].has_phrases
                           ? "brackets do not show"
                           : "found neither \"# text\" nor SpaceAfter=No, which show";
    monitor.warn(Concat(
        lack, " where the text had spaces; ",
        job.start != nullptr
            ? "keeping the old tokeniser as it is"
            : "the tokeniser must guess that, and will be poorer than one from --tokenizer MODEL"));
    if (job.start != nullptr) return TokenizerIn(*job.start);
  }
  ArchiveWriter writer;
  TrainTokenizer(job, writer);
  return std::move(writer).Finish();
}

}  // namespace

std::optional<PipelinePlan> PlanPipeline(const Spec& spec, const TrainingData& data) {
  using enum PipelinePlan::Tagger;
  std::optional<std::string> tagger = data.pipeline.tagger;
  const bool goes_on = PipelineToGoOnFrom(data) != nullptr;
  if (!data.pipeline.is_wanted && !goes_on) {
    if (tagger || data.pipeline.tokenizer != nullptr)
      FailUsage(tagger ? "--tagger" : "--tokenizer", " is part of a pipeline; add --pipeline");
    return std::nullopt;
  }
  if (data.pipeline.tokenizer != nullptr)
    ParserModel(*data.pipeline.tokenizer).stages();  // For its errors.
  const ParserMethod& method = ParserMethodOf(spec);
  if (tagger) Setting{"tagger", OneOf{"perceptron|hmm"}}.Check(*tagger);
  if (tagger && method.learns_tags())
    FailUsage(spec.PresetName(), " predicts its own tags; leave out --tagger");
  if (goes_on && !method.learns_tags()) {
    const std::string_view old = data.start->archive().Text(Tagger::kKindKey);
    if (tagger && tagger != old)
      FailUsage("--from takes the tagger from its pipeline, ", old, "; leave out --tagger");
    tagger = old;
  }
  return PipelinePlan{
      .tagger = method.learns_tags() ? kNone : (tagger == Hmm::kKind ? kHmm : kPerceptron),
      .seed = spec.method().training().seed,
      .jack_knifes = method.reads_tags() && !method.learns_tags(),
      .keeps_parser = data.pipeline.keeps_parser && !goes_on};
}

Model TrainPipeline(const PipelinePlan& plan, const Recipe& parser, const TrainingData& data,
                    const TrainingMonitor& monitor) {
  const TaggingRecipe recipe = {plan, PipelineToGoOnFrom(data), data.checkpoint, monitor.poll};
  const StageJob job = {data.train.As<Sentence>(), recipe.start, plan.seed, monitor.poll};
  monitor.note(Concat("training the text stages on ", data.train.size(), " sentences"));
  std::optional<Archive> tokenizer;
  std::optional<Archive> tagging;
  ParallelInvoke(
      {[&] { tagging = recipe.Train("tagger", job.sentences, kTaggerEpochs, data.silver); },
       [&] {
         tokenizer = Checkpoint::Stage(data.checkpoint, "tokenizer", [&] {
           const Model* donor = data.pipeline.tokenizer;
           return donor != nullptr ? TokenizerIn(donor->archive()) : TokenizerOf(job, monitor);
         });
       }});

  const auto train_parser = [&] {
    if (plan.keeps_parser) return *data.start;
    if (!plan.jack_knifes) return parser(data, monitor);
    return TrainOnPredictedTags(parser, data, recipe, *tagging, monitor);
  };
  return Assemble(train_parser(), {*tokenizer, *tagging});
}

}  // namespace arcwise
