#include "graph/family.h"

#include <optional>

#include "base/error.h"
#include "graph/learner.h"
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
  GraphFinder(const Archive& archive, const Settings& settings, const Scheme& scheme,
              const FeatureFile& features)
      : decoder_name_(settings.Text("decoder")),
        directed_(decoder_name_ != "undirected"),
        single_root_(scheme.single_root()),
        edges_(features[EdgeNotation()], EdgeFeatures::Columns(directed_), archive, "edges") {
    if (settings.Int("order") == 1) return;
    archive.Require(decoder_name_ == "eisner", "settings");
    second_.emplace(archive, features);
  }

  std::unique_ptr<Worker> NewWorker() const override {
    return std::make_unique<GraphWorker>(*this);
  }

  std::vector<const LinearModel*> models() const override {
    if (!second_) return {&edges_};
    return {&edges_, &second_->arcs, &second_->siblings, &second_->grandparents};
  }

 private:
  class GraphWorker final : public Worker {
   public:
    explicit GraphWorker(const GraphFinder& finder)
        : single_root_(finder.single_root_),
          arc_scorer_(finder.edges_, finder.directed_),
          decoder_(NewDecoder(finder.decoder_name_)) {
      if (const auto& second = finder.second_) {
        part_scorer_.emplace(second->arcs, second->siblings, second->grandparents);
      }
    }

    std::span<Tree> FindHeads(std::span<const Sentence> sentences,
                              const WordTable& words) override {
      trees_.resize(std::max(trees_.size(), sentences.size()));
      for (int i = 0; i < std::ssize(sentences); ++i) {
        trees_[i].Reset(sentences[i].length());
        ForEachPiece(sentences[i].length(), [&](Piece piece) {
          edges_.Index(words, i, piece);
          DecodePiece();
          piece.Paste(heads_, single_root_, trees_[i].heads);
        });
      }
      return {trees_.data(), sentences.size()};
    }

   private:
    void DecodePiece() {
      const ArcScores& scores = arc_scorer_.Score(edges_);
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

  std::string decoder_name_;
  bool directed_;
  bool single_root_;
  LinearModel edges_;
  std::optional<SecondOrderModel> second_;
};

void Check(const Settings& settings) {
  if (settings.Int("order") == 2 && settings.Text("decoder") != "eisner") {
    FailUsage("second-order decoding is projective; use --decoder eisner or --order 1");
  }
  GraphFeatures().Read(settings);
}

std::unique_ptr<Trainer> NewTrainer(const TrainingJob& job) {
  const FeatureFile features = FeaturesFor(job, GraphFeatures());
  return std::make_unique<TwoStageTrainer>(job, features, NewGraphLearner(job, features));
}

std::unique_ptr<Parser> Load(const Archive& archive, const Settings& settings,
                             const Scheme& scheme) {
  const FeatureFile features = GraphFeatures().Read(archive);
  return std::make_unique<TwoStageParser>(
      archive, settings, scheme, features,
      std::make_unique<GraphFinder>(archive, settings, scheme, features));
}

}  // namespace

const Family& GraphFamily() {
  // Defaults are for classic, fast and accurate.
  static const Family family = {
      "graph",
      PerceptronSettings(
          {.epochs = {"5", "9", "9"},
           .batch = {"1", "1", "1"},
           .shuffle = {"no", "yes", "yes"},
           .average = {"no", "yes", "yes"},
           .margin = {"0", "30", "30"},
           .dropout = {"0", "0.05", "0.05"},
           .megabytes = {"0", "2", "1"}},
          {{"decoder",
            OneOf{"undirected|eisner|chu-liu-edmonds"},
            {"undirected", "eisner", "eisner"},
            "how the best tree is found"},
           {"order", Whole{1, 2}, {"1", "1", "2"}, "2 also scores siblings and grandparents"}}),
      Check, NewTrainer, Load};
  return family;
}

}  // namespace arcwise
