#include "dependency/labelling/labeller_trainer.h"

#include <algorithm>
#include <numeric>

namespace arcwise {
namespace {

constexpr float kMargin = 15;
constexpr float kDropout = 0.1F;

// A row has a byte for each label, so a table for very many must grow to hold enough features.
float GrowthFor(const Scheme& scheme) {
  constexpr float kWidestUsualRow = 96;
  return std::max(1.0F, static_cast<float>(LabelClasses::Count(scheme)) / kWidestUsualRow);
}

}  // namespace

LabellerTrainer::LabellerTrainer(const ParserJob& job, const TrainingSettings& settings,
                                 const WordClasses& word_classes, const FeatureFile& features,
                                 const Options& options)
    : job_(job),
      options_(options),
      classes_(job.scheme, options.projective && job.scheme.has_crossing_arcs()),
      labels_("labels", features[LabelNotation()], LabelClasses::Count(job.scheme),
              {.dropout = kDropout,
               .megabytes = options.megabytes * GrowthFor(job.scheme),
               .rounds = job.rounds,
               .is_streamed = job.silver != nullptr},
              job.sentences, job.start),
      lowering_("lowering", features[LoweringNotation()], 1,
                {.dropout = kDropout,
                 .megabytes = options.megabytes / 8,
                 .rounds = job.rounds,
                 .is_streamed = job.silver != nullptr},
                job.sentences, job.start),
      random_(Combine(settings.seed, Hash("labels"))),
      words_(word_classes, labels_.model().needs() | lowering_.model().needs()) {
  if (SureLabels::Suit(labels_.model().needs())) CountSureLabels();
}

std::vector<int> LabellerTrainer::ParsedHeads(const Tree& gold) const {
  return classes_.lowers() ? Projectivize(gold.heads) : gold.heads;
}

void LabellerTrainer::CountSureLabels() {
  for (int i = 0; i < job_.gold; ++i) {
    const Tree& gold = job_.trees[i];
    const std::vector<int> heads = ParsedHeads(gold);
    words_.Fill(job_.sentences.subspan(i, 1));
    features_.Index(words_, 0, heads);
    for (int word = 1; word <= gold.length(); ++word) {
      const int label = gold.labels[word];
      const bool may_be_given = heads[word] == gold.heads[word] && label != kNoLabel &&
                                job_.scheme.Allows(label, heads[word] == 0);
      sure_.Add(features_, word, may_be_given ? label : kNoLabel);
    }
  }
}

void LabellerTrainer::TrainRound() {
  ForEachBatch(job_.sentences, {.bare = options_.bare}, random_, words_, [&](auto batch) {
    const Tree& tree = job_.trees[batch[0]];
    LearnTree(tree, ParsedHeads(tree));
  });
  labels_.EndRound();
  lowering_.EndRound();
}

// It goes the way of parsing: labels the parsed tree, lowers the suspects, and labels them anew.
void LabellerTrainer::LearnTree(const Tree& gold, std::span<const int> parsed) {
  std::vector<int> all(gold.length());
  std::iota(all.begin(), all.end(), 1);
  ClassScores& scores = LearnLabels(gold, parsed, all, true);

  std::vector<int> suspects;
  std::vector<int> lifted;
  for (const int word : all) {
    const int head = parsed[word];
    const int best = classes_.Best(scores[word - 1], head, false);
    if (head != gold.heads[word]) lifted.push_back(word);
    if (head != gold.heads[word] || classes_.MayBeLifted(scores[word - 1], head, best))
      suspects.push_back(word);
  }
  for (const int word : suspects) LearnLowering(word, gold.heads[word]);
  if (!lifted.empty()) LearnLabels(gold, gold.heads, lifted, false);
}

ClassScores& LabellerTrainer::LearnLabels(const Tree& gold, std::span<const int> heads,
                                          std::span<const int> words, bool may_be_lifted) {
  features_.Index(words_, 0, heads);
  items_.Clear();
  for (const int word : words) features_.AddArc(heads[word], word, items_);
  labels_.Redraw(random_);
  labels_.model().Score(words_, items_, scores_);

  corrections_.clear();
  for (int item = 0; item < items_.size(); ++item) {
    const int word = words[item];
    if (heads[word] == gold.heads[word] && gold.labels[word] == kNoLabel) continue;
    const int right = heads[word] == gold.heads[word] ? LabelClasses::OfLabel(gold.labels[word])
                                                      : LabelClasses::kLifted;
    scores_[item][right] -= kMargin;
    const int chosen = classes_.Best(scores_[item], heads[word], may_be_lifted);
    if (chosen == right) continue;
    corrections_.push_back({item, right, 1});
    corrections_.push_back({item, chosen, -1});
  }
  labels_.Learn(words_, items_, corrections_);
  return scores_;
}

void LabellerTrainer::LearnLowering(int word, int head) {
  const std::span<const int> candidates = features_.LowerHeads(word);
  const auto found = std::find(candidates.begin(), candidates.end(), head);
  if (found == candidates.end() || candidates.size() == 1) return;
  items_.Clear();
  for (const int candidate : candidates) features_.AddArc(candidate, word, items_);
  lowering_.Redraw(random_);
  lowering_.model().Score(words_, items_, scores_);

  const int right = static_cast<int>(found - candidates.begin());
  scores_[right][0] -= kMargin;
  const int chosen = scores_.BestItem(items_.size());
  corrections_.clear();
  if (chosen != right) corrections_ = {{right, 0, 1}, {chosen, 0, -1}};
  lowering_.Learn(words_, items_, corrections_);
}

void LabellerTrainer::Save(ArchiveWriter& writer) const {
  writer.PutInt("labels/lowers", classes_.lowers() ? 1 : 0);
  sure_.Save(writer);
  labels_.Save(writer);
  lowering_.Save(writer);
}

void LabellerTrainer::SaveState(ArchiveWriter& writer) const {
  labels_.SaveState(writer);
  lowering_.SaveState(writer);
  writer.PutRandom("state/labeller", random_);
}

void LabellerTrainer::LoadState(const Archive& state) {
  labels_.LoadState(state);
  lowering_.LoadState(state);
  random_ = state.RandomAt("state/labeller");
}

}  // namespace arcwise
