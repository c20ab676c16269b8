#include "dependency/two_stage.h"

#include <functional>

#include "base/strings.h"
#include "dependency/tree_repair.h"

namespace arcwise {
namespace {

class TwoStageWorker final : public Parser::Worker {
 public:
  TwoStageWorker(std::unique_ptr<HeadFinder::Worker> head_finder, const Labeller* labeller,
                 const WordClasses& classes, WordNeeds needs, const Scheme& scheme)
      : scheme_(scheme),
        words_(classes, needs),
        head_finder_(std::move(head_finder)),
        repair_(scheme) {
    if (labeller != nullptr) labeller_.emplace(*labeller);
  }

  void Parse(std::span<Sentence> sentences) override {
    if (labeller_ || head_finder_->reads_words()) words_.Fill(sentences);
    const std::span<Tree> trees = head_finder_->FindHeads(sentences, words_);
    Finish(sentences, trees);
    for (size_t i = 0; i < trees.size(); ++i) scheme_.Annotate(trees[i], sentences[i]);
  }

  void ParseWithMargins(std::span<Sentence> sentences, std::span<Margins> margins) override {
    if (labeller_ || head_finder_->reads_words()) words_.Fill(sentences);
    const std::span<Tree> trees = head_finder_->ParseWithMargins(sentences, words_, margins);
    found_.resize(std::max(found_.size(), trees.size()));
    std::ranges::copy(trees, found_.begin());
    Finish(sentences, trees, margins);
    for (size_t i = 0; i < trees.size(); ++i) {
      DoubtMovedWords(found_[i], trees[i], margins[i]);
      scheme_.Annotate(trees[i], sentences[i]);
    }
  }

  Trace Explain(Sentence& sentence, const Tree* gold) override {
    words_.Fill({&sentence, 1});
    Tree tree;
    Trace trace = head_finder_->Explain(sentence, FeatureNamer(words_, {&sentence, 1}), gold, tree);
    Finish({&sentence, 1}, {&tree, 1});
    scheme_.Annotate(tree, sentence);
    return trace;
  }

  std::vector<ScoredTree> Rank(const Sentence& sentence, int count) override {
    words_.Fill({&sentence, 1});
    std::vector<ScoredTree> ranked = head_finder_->Rank(sentence, words_, count);
    for (ScoredTree& scored : ranked) Finish({&sentence, 1}, {&scored.tree, 1});
    return ranked;
  }

 private:
  void Finish(std::span<const Sentence> sentences, std::span<Tree> trees,
              std::span<Margins> margins = {}) {
    if (labeller_) labeller_->Label(words_, trees, margins);
    for (int i = 0; i < std::ssize(trees); ++i) {
      if (repair_.Obeys(sentences[i], trees[i])) continue;
      TreeRepair::LabelScorer score;
      if (labeller_)
        score = std::bind_front(&Labeller::Worker::ScoreAgain, &*labeller_, std::cref(words_), i);
      const std::vector<int> chosen = margins.empty() ? std::vector<int>() : trees[i].labels;
      repair_.Repair(sentences[i], trees[i], score);
      // A new label is taken to have been the runner-up.
      for (size_t word = 1; word < chosen.size(); ++word) {
        if (trees[i].labels[word] != chosen[word]) margins[i][word].label *= -1;
      }
    }
  }

  const Scheme& scheme_;
  WordTable words_;
  std::unique_ptr<HeadFinder::Worker> head_finder_;
  std::optional<Labeller::Worker> labeller_;
  TreeRepair repair_;
  std::vector<Tree> found_;  // As the first stage gave them.
};

}  // namespace

std::unique_ptr<Parser::Worker> NewTwoStageWorker(std::unique_ptr<HeadFinder::Worker> head_finder,
                                                  const Labeller* labeller,
                                                  const WordClasses& classes, WordNeeds needs,
                                                  const Scheme& scheme) {
  return std::make_unique<TwoStageWorker>(std::move(head_finder), labeller, classes, needs, scheme);
}

TwoStageParser::TwoStageParser(const Archive& archive, const PerceptronSettings& settings,
                               const Scheme& scheme, const FeatureFile& features,
                               std::unique_ptr<HeadFinder> head_finder)
    : archive_(archive),
      scheme_(scheme),
      templates_(archive.Text("templates")),
      knows_bare_words_(settings.bare > 0),
      classes_(WordClasses::Load(archive)),
      head_finder_(std::move(head_finder)) {
  for (const LinearModel* model : head_finder_->models())
    word_needs_ = word_needs_ | model->needs();
  if (settings.labels) {
    word_needs_ = word_needs_ | labeller_.emplace(archive, features, scheme).needs();
  }
}

std::unique_ptr<Parser::Worker> TwoStageParser::NewWorker() const {
  return NewTwoStageWorker(head_finder_->NewWorker(), labeller_ ? &*labeller_ : nullptr, classes_,
                           word_needs_, scheme_);
}

Parser::Needs TwoStageParser::needs() const {
  const bool reads_fine = word_needs_.Has(Attribute::kTag) || word_needs_.Has(Attribute::kMorph);
  if (reads_fine && !knows_bare_words_) return Needs::kFineTags;
  return reads_fine || word_needs_.Has(Attribute::kUpos) ? Needs::kCoarseTags : Needs::kNothing;
}

std::vector<WeightedFeature> TwoStageParser::HeaviestFeatures(std::span<const Sentence> sentences,
                                                              int count) const {
  // A heavy feature was often corrected, so it soon comes up.
  constexpr size_t kSentencesAtOnce = 100;
  constexpr size_t kMostSentences = 10000;
  HeaviestFeatureSearch search(archive_, head_finder_->main_classifier(), count);
  const std::unique_ptr<HeadFinder::Worker> worker = head_finder_->NewWorker();
  WordTable words(classes_, word_needs_);
  const size_t end = std::min(sentences.size(), kMostSentences);
  for (size_t first = 0; first < end && !search.is_done(); first += kSentencesAtOnce) {
    const auto some = sentences.subspan(first, std::min(kSentencesAtOnce, end - first));
    words.Fill(some);
    worker->Show(some, FeatureNamer(words, some), search);
  }
  return search.Found();
}

Parser::Description TwoStageParser::Describe() const {
  size_t features = 0;
  for (const LinearModel* model : head_finder_->models()) features += model->features();
  Description description = {{{"features for heads", Concat(features)}}, std::string(templates_)};
  if (labeller_)
    description.facts.emplace_back("features for labels", Concat(labeller_->features()));
  if (!word_needs_.Has(Attribute::kMorph)) return description;

  std::vector<std::string> refined;
  for (int tag = 0; tag < classes_.coarse_tags.size(); ++tag) {
    const std::vector<std::string>& names = classes_.refinements[tag];
    if (!names.empty()) refined.push_back(Concat(classes_.coarse_tags[tag], "+", Join(names, "+")));
  }
  description.facts.emplace_back("morph", Join(refined, " "));
  description.facts.emplace_back("agreement", Join(classes_.agreements, " "));
  return description;
}

}  // namespace arcwise
