#include "api/pipeline_training.h"

#include "absl/strings/str_format.h"
#include "api/annotator.h"
#include "api/text_stages.h"
#include "base/strings.h"
#include "base/threads.h"
#include "tagging/hmm_trainer.h"
#include "tagging/lemmatizer_trainer.h"
#include "tagging/perceptron_tagger_trainer.h"
#include "text/gold_text.h"
#include "text/tokenizer_trainer.h"

namespace arcwise {
namespace {

constexpr int kFolds = 4;
constexpr int kTaggerEpochs = 12;
constexpr int kFoldEpochs = 4;  // These taggers need only err alike.

Model Assemble(const Archive& parser, std::initializer_list<Archive> stages) {
  ArchiveWriter writer;
  const auto is_of_stages = [](std::string_view key) {
    return key.starts_with(TextStages::kPrefix);
  };
  writer.Copy(parser, std::not_fn(is_of_stages));
  for (const Archive& stage : stages) writer.Copy(stage, is_of_stages);
  return Model(std::move(writer).Finish());
}

// Trains the stages that fill LEMMA, UPOS, XPOS and FEATS.
struct TaggingRecipe {
  enum class Kind { kNone, kHmm, kPerceptron };

  Archive Train(std::span<const Sentence> sentences, int epochs) const {
    const StageJob job = {sentences, start, seed, poll};
    ArchiveWriter writer;
    if (tagger == Kind::kHmm) TrainHmm(job, writer);
    if (tagger == Kind::kPerceptron) TrainPerceptronTagger(job, epochs, writer);
    TrainLemmatizer(job, writer);
    return std::move(writer).Finish();
  }

  Kind tagger;
  const Archive* start;
  int seed;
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
      : sentences_(gold.begin(), gold.end()) {
    // A fold is made of runs of sentences, because words recur within a document.
    const size_t run = std::clamp<size_t>(gold.size() / kFolds, 1, 50);
    ParallelFor(kFolds, [&](int fold) {
      const auto is_held_out = [&](size_t index) {
        return std::cmp_equal(index / run % kFolds, fold);
      };
      std::vector<Sentence> others;
      for (size_t i = 0; i < gold.size(); ++i) {
        if (!is_held_out(i)) others.push_back(gold[i]);
      }
      if (others.empty()) return;
      retaggers_[fold].emplace(recipe.Train(others, kFoldEpochs)).Retag(sentences_, is_held_out);
    });
  }

  std::span<const Sentence> sentences() const { return sentences_; }

 private:
  std::array<std::optional<Retagger>, kFolds> retaggers_;
  std::vector<Sentence> sentences_;
};

std::string DescribeTags(std::span<const Sentence> gold, std::span<const Sentence> tagged) {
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
  return absl::StrFormat("UPOS %.2f, lemmas %.2f", 100 * tags / words, 100 * lemmas / words);
}

Model TrainOnPredictedTags(const ParserSpec& spec, TrainingData data, const TaggingRecipe& recipe,
                           const Archive& tagging, const TrainingMonitor& monitor) {
  const Retagger retagger(tagging);
  std::vector<Sentence> dev(data.dev.begin(), data.dev.end());
  for (Canonicalizer canonicalizer; Sentence& sentence : dev) canonicalizer.Apply(sentence);
  retagger.Retag(dev, [](size_t) { return true; });
  if (!dev.empty()) monitor.note(Concat("dev, from gold words: ", DescribeTags(data.dev, dev)));

  monitor.note(Concat("jack-knifing the tags in ", kFolds, " folds"));
  const JackKnifed train(data.train, recipe);
  monitor.note(Concat("training ", spec.Name(),
                      " on predicted tags: ", DescribeTags(data.train, train.sentences())));
  data.train = train.sentences();
  data.dev = dev;
  return Train(spec, data, monitor);
}

Archive TokenizerOf(const StageJob& job, const TrainingMonitor& monitor) {
  if (!RecordsSpacing(job.sentences)) {
    monitor.warn(
        Concat("found neither \"# text\" nor SpaceAfter=No, which show where the text had spaces; ",
               job.start != nullptr ? "keeping the old tokeniser as it is"
                                    : "the tokeniser must guess that, and will be poorer"));
    if (job.start != nullptr) {
      ArchiveWriter writer;
      writer.Copy(*job.start,
                  [](std::string_view key) { return key.starts_with(Tokenizer::kPrefix); });
      return std::move(writer).Finish();
    }
  }
  ArchiveWriter writer;
  TrainTokenizer(job, writer);
  return std::move(writer).Finish();
}

}  // namespace

Model TrainPipeline(const ParserSpec& spec, const TrainingData& data,
                    const PipelineOptions& options, const TrainingMonitor& monitor) {
  using enum TaggingRecipe::Kind;
  const Archive* start =
      data.start != nullptr && data.start->is_pipeline() ? &data.start->archive() : nullptr;
  const TaggingRecipe recipe = {spec.LearnsTags() ? kNone : (options.uses_hmm ? kHmm : kPerceptron),
                                start, spec.settings().Int("seed"), monitor.poll};
  monitor.note(Concat("training the text stages on ", data.train.size(), " sentences"));
  std::optional<Archive> tokenizer;
  std::optional<Archive> tagging;
  ParallelInvoke(
      {[&] { tagging = recipe.Train(data.train, kTaggerEpochs); },
       [&] { tokenizer = TokenizerOf({data.train, start, recipe.seed, monitor.poll}, monitor); }});

  const auto parser = [&] {
    if (options.keeps_parser) return *data.start;
    if (spec.LearnsTags()) return Train(spec, data, monitor);
    return TrainOnPredictedTags(spec, data, recipe, *tagging, monitor);
  };
  return Assemble(parser().archive(), {*tokenizer, *tagging});
}

}  // namespace arcwise
