#include "graph/graph_finder.h"

#include <optional>

#include "dependency/decoding/observers.h"
#include "graph/arc_scorer.h"
#include "graph/part_scorer.h"
#include "graph/second_order.h"

namespace arcwise {
namespace {

struct SecondOrderModel {
  SecondOrderModel(const Archive& archive, const FeatureFile& features)
      : arcs(features[EdgeNotation()], EdgeFeatures::Columns(true), archive, "arcs"),
        siblings(features[SiblingNotation()], 1, archive, "siblings"),
        grandparents(features[GrandparentNotation()], 1, archive, "grandparents") {}

  LinearModel arcs;
  LinearModel siblings;
  LinearModel grandparents;
};

class GraphFinder final : public HeadFinder {
 public:
  GraphFinder(const Archive& archive, const GraphSettings& settings, const Scheme& scheme,
              const FeatureFile& features)
      : decoding_(settings.decoder),
        directed_(decoding_ != Decoding::kUndirected),
        single_root_(scheme.single_root()),
        edges_(features[EdgeNotation()], EdgeFeatures::Columns(directed_), archive, "edges") {
    if (archive.Has("shortlist/keys"))
      shortlister_.emplace(features[ShortlistNotation()], EdgeFeatures::Columns(true), archive,
                           "shortlist");
    if (settings.order == 1) return;
    archive.Require(decoding_ == Decoding::kEisner, "settings");
    second_.emplace(archive, features);
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<GraphWorker>(*this);
  }

  std::vector<const LinearModel*> models() const override {
    std::vector<const LinearModel*> all = {&edges_};
    if (shortlister_) all.push_back(&*shortlister_);
    if (second_)
      all.insert(all.end(), {&second_->arcs, &second_->siblings, &second_->grandparents});
    return all;
  }

  NamedClassifier main_classifier() const override {
    return {edges_, "edges", {directed_ ? "i -> j" : "i -- j", "i <- j"}};
  }

 private:
  class GraphWorker final : public Worker {
   public:
    explicit GraphWorker(const GraphFinder& finder)
        : single_root_(finder.single_root_),
          arc_scorer_(finder.edges_, finder.shortlister_ ? &*finder.shortlister_ : nullptr,
                      finder.directed_),
          decoder_(NewDecoder(finder.decoding_)) {
      if (const auto& second = finder.second_) {
        part_scorer_.emplace(second->arcs, second->siblings, second->grandparents);
      }
    }

    std::span<Tree> FindHeads(std::span<const Sentence> sentences,
                              const WordTable& words) override {
      return Find(sentences, words, {});
    }

    std::span<Tree> ParseWithMargins(std::span<const Sentence> sentences, const WordTable& words,
                                     std::span<Margins> margins) override {
      return Find(sentences, words, MarginObserver(margins));
    }

    Trace Explain(const Sentence& sentence, const FeatureNamer& namer, const Tree* /*gold*/,
                  Tree& tree) override {
      Trace trace;
      tree = Find({&sentence, 1}, namer.words(), CandidateObserver(trace))[0];
      return trace;
    }

    void Show(std::span<const Sentence> sentences, const FeatureNamer& namer,
              HeaviestFeatureSearch& search) override {
      Items items(EdgeNotation());
      for (int i = 0; i < std::ssize(sentences); ++i) {
        edges_.Index(namer.words(), i, {0, std::min(sentences[i].length(), kLongestPiece)});
        items.Clear();
        for (int right = 1; right <= edges_.length(); ++right) {
          for (int left = 0; left < right; ++left) edges_.AddEdge(left, right, items);
        }
        search.Watch(items, namer);
      }
    }

   private:
    std::span<Tree> Find(std::span<const Sentence> sentences, const WordTable& words,
                         const PieceObserver& observer) {
      trees_.resize(std::max(trees_.size(), sentences.size()));
      for (int i = 0; i < std::ssize(sentences); ++i) {
        trees_[i].Reset(sentences[i].length());
        ForEachPiece(sentences[i].length(), [&](Piece piece) {
          edges_.Index(words, i, piece);
          const ArcScores& scores = arc_scorer_.Score(edges_);
          DecodePiece(scores);
          if (observer) observer(i, piece, scores, heads_);
          piece.Paste(heads_, single_root_, trees_[i].heads);
        });
      }
      return {trees_.data(), sentences.size()};
    }

    void DecodePiece(const ArcScores& scores) {
      decoder_->Decode(scores, single_root_, heads_);
      if (!part_scorer_) return;
      candidates_.Choose(scores, {heads_});
      part_scorer_->Score(edges_, candidates_);
      second_decoder_.Decode(candidates_, single_root_, heads_);
    }

    bool single_root_;
    EdgeFeatures edges_;
    ArcScorer arc_scorer_;
    std::unique_ptr<Decoder> decoder_;
    std::optional<PartScorer> part_scorer_;
    Candidates candidates_;
    SecondOrderDecoder second_decoder_;
    std::vector<int> heads_;
    std::vector<Tree> trees_;
  };

  Decoding decoding_;
  bool directed_;
  bool single_root_;
  LinearModel edges_;
  std::optional<LinearModel> shortlister_;
  std::optional<SecondOrderModel> second_;
};

}  // namespace

std::unique_ptr<HeadFinder> LoadGraphFinder(const Archive& archive, const GraphSettings& settings,
                                            const Scheme& scheme, const FeatureFile& features) {
  return std::make_unique<GraphFinder>(archive, settings, scheme, features);
}

}  // namespace arcwise
