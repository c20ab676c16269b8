#include "graph/learner.h"

#include <optional>

#include "graph/part_scorer.h"
#include "graph/perceptron_update.h"
#include "graph/second_order.h"
#include "graph/shortlist_learner.h"

namespace arcwise {
namespace {

// Adds `amount` for each arc of `tree` that `other` lacks. Returns their number.
int CorrectArcs(const EdgeFeatures& edges, std::span<const int> tree, std::span<const int> other,
                bool directed, float amount, PerceptronUpdate& update) {
  int count = 0;
  for (int word = 1; word <= edges.length(); ++word) {
    const int head = tree[word];
    if (other[word] == head || (!directed && other[head] == word)) continue;
    edges.AddEdge(head, word,
                  update.Correct(directed ? EdgeFeatures::ColumnOf(head, word) : 0, amount));
    ++count;
  }
  return count;
}

// For each word, the next dependent of its head toward that head, or -1.
std::vector<int> InnerSiblings(std::span<const int> heads) {
  std::vector<int> siblings(heads.size(), -1);
  std::vector<int> previous(heads.size(), -1);
  for (int word = 1; word < std::ssize(heads); ++word) {
    const int head = heads[word];
    const int before = std::exchange(previous[head], word);
    if (before > head) siblings[word] = before;
    if (before > 0 && word < head) siblings[before] = word;
  }
  return siblings;
}

class SecondOrderLearner {
 public:
  SecondOrderLearner(const ParserJob& job, const GraphSettings& settings,
                     const FeatureFile& features)
      : arcs_("arcs", features[EdgeNotation()], EdgeFeatures::Columns(true), settings.options(job),
              job.sentences, job.start),
        siblings_("siblings", features[SiblingNotation()], 1, settings.options(job), job.sentences,
                  job.start),
        grandparents_("grandparents", features[GrandparentNotation()], 1, settings.options(job),
                      job.sentences, job.start),
        scorer_(arcs_.model(), siblings_.model(), grandparents_.model()),
        margin_(settings.margin),
        single_root_(job.scheme.single_root()) {}

  std::vector<Perceptron*> perceptrons() { return {&arcs_, &siblings_, &grandparents_}; }

  // Returns the number of wrong arcs.
  int Learn(const EdgeFeatures& edges, const ArcScores& first_scores,
            std::span<const int> first_heads, std::span<const int> gold) {
    candidates_.Choose(first_scores, {gold, first_heads});
    scorer_.Score(edges, candidates_);
    for (Candidates::Arc& arc : candidates_.arcs()) {
      if (gold[arc.dependent] == arc.head) arc.score -= margin_;
    }
    decoder_.Decode(candidates_, single_root_, heads_);
    Correct(edges, gold, heads_, 1);
    return Correct(edges, heads_, gold, -1);
  }

  void Apply(const WordTable& words) {
    arc_update_.Apply(words, arcs_);
    sibling_update_.Apply(words, siblings_);
    grandparent_update_.Apply(words, grandparents_);
  }

 private:
  int Correct(const EdgeFeatures& edges, std::span<const int> tree, std::span<const int> other,
              float amount) {
    const std::vector<int> siblings = InnerSiblings(tree);
    const std::vector<int> other_siblings = InnerSiblings(other);
    for (int word = 1; word <= edges.length(); ++word) {
      const int head = tree[word];
      if (head != other[word] || siblings[word] != other_siblings[word]) {
        AddSiblings(edges, head, word, siblings[word], sibling_update_.Correct(0, amount));
      }
      if (head != other[word] || tree[head] != other[head]) {
        AddGrandparent(edges, head, word, tree[head], grandparent_update_.Correct(0, amount));
      }
    }
    return CorrectArcs(edges, tree, other, true, amount, arc_update_);
  }

  Perceptron arcs_;
  Perceptron siblings_;
  Perceptron grandparents_;
  PartScorer scorer_;
  float margin_;
  bool single_root_;
  Candidates candidates_;
  SecondOrderDecoder decoder_;
  std::vector<int> heads_;
  PerceptronUpdate arc_update_{EdgeNotation()};
  PerceptronUpdate sibling_update_{SiblingNotation()};
  PerceptronUpdate grandparent_update_{GrandparentNotation()};
};

class GraphLearner final : public HeadLearner {
 public:
  GraphLearner(const ParserJob& job, const GraphSettings& settings, const FeatureFile& features)
      : job_(job),
        directed_(settings.decoder != Decoding::kUndirected),
        projective_(settings.decoder == Decoding::kEisner),
        // The textbook's undirected parser lets the root take any number of edges in training.
        single_root_(directed_ && job.scheme.single_root()),
        margin_(settings.margin),
        perceptron_("edges", features[EdgeNotation()], EdgeFeatures::Columns(directed_),
                    settings.options(job), job.sentences, job.start),
        shortlist_(directed_ && !features[ShortlistNotation()].conjunctions.empty()
                       ? std::make_unique<ShortlistLearner>(job, settings, features)
                       : nullptr),
        scorer_(perceptron_.model(), shortlist_ ? &shortlist_->perceptron().model() : nullptr,
                directed_),
        decoder_(NewDecoder(settings.decoder)) {
    if (settings.order == 2) second_.emplace(job, settings, features);
  }

  int Learn(int /*round*/, std::span<const int> batch, const WordTable& words) override {
    int mistakes = 0;
    for (int i = 0; i < std::ssize(batch); ++i) {
      const std::vector<int>& heads = job_.trees[batch[i]].heads;
      const std::vector<int> gold = projective_ ? Projectivize(heads) : heads;
      ForEachPiece(static_cast<int>(gold.size()) - 1, [&](Piece piece) {
        edges_.Index(words, i, piece);
        mistakes += LearnPiece(piece.Cut(gold));
      });
    }
    update_.Apply(words, perceptron_);
    if (shortlist_) shortlist_->Apply(words);
    if (second_) second_->Apply(words);
    return mistakes;
  }

  std::string mistake_name() const override { return directed_ ? "wrong arcs" : "wrong edges"; }
  bool is_projective() const override { return projective_; }

  std::vector<const Notation*> notations() const override {
    std::vector used = {&EdgeNotation()};
    if (second_) used.insert(used.end(), {&SiblingNotation(), &GrandparentNotation()});
    if (shortlist_) used.push_back(&ShortlistNotation());
    return used;
  }

  std::vector<Perceptron*> perceptrons() override {
    std::vector<Perceptron*> all = second_ ? second_->perceptrons() : std::vector<Perceptron*>();
    all.push_back(&perceptron_);
    if (shortlist_) all.push_back(&shortlist_->perceptron());
    return all;
  }

 private:
  int LearnPiece(std::span<const int> gold) {
    ArcScores& scores = scorer_.Score(edges_, gold);
    if (shortlist_) shortlist_->Learn(edges_, scorer_.rough_scores(), gold);
    for (int word = 1; word <= edges_.length(); ++word) {
      scores[gold[word], word] -= margin_;
      if (!directed_) scores[word, gold[word]] -= margin_;
    }
    decoder_->Decode(scores, single_root_, heads_);
    CorrectArcs(edges_, gold, heads_, directed_, 1, update_);
    const int mistakes = CorrectArcs(edges_, heads_, gold, directed_, -1, update_);
    return second_ ? second_->Learn(edges_, scores, heads_, gold) : mistakes;
  }

  const ParserJob& job_;
  bool directed_;
  bool projective_;
  bool single_root_;
  float margin_;
  Perceptron perceptron_;
  std::unique_ptr<ShortlistLearner> shortlist_;  // Or null.
  ArcScorer scorer_;
  std::unique_ptr<Decoder> decoder_;
  std::optional<SecondOrderLearner> second_;

  EdgeFeatures edges_;
  std::vector<int> heads_;
  PerceptronUpdate update_{EdgeNotation()};
};

}  // namespace

std::unique_ptr<HeadLearner> NewGraphLearner(const ParserJob& job, const GraphSettings& settings,
                                             const FeatureFile& features) {
  return std::make_unique<GraphLearner>(job, settings, features);
}

}  // namespace arcwise
