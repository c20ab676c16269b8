#include "transition/search.h"

#include "base/error.h"

namespace arcwise {

Setting SystemSetting(Setting::Defaults defaults) {
  return {"system", OneOf{"arc-standard|arc-hybrid"}, defaults, "the transition system"};
}

Setting BeamSetting(Setting::Defaults defaults) {
  return {"beam", Whole{1, 256}, defaults, "paths that the search keeps; 1 is greedy", true};
}

Setting ExploreSetting(Setting::Defaults defaults) {
  return {"explore", Real{0, 1}, defaults,
          "chance that greedy arc-hybrid training follows its own wrong move"};
}

TransitionSystem SystemFor(const Settings& settings, const Scheme& scheme) {
  return {TransitionSystem::KindNamed(settings.Text("system")), scheme.single_root()};
}

void CheckSearchSettings(const Settings& settings) {
  const auto kind = TransitionSystem::KindNamed(settings.Text("system"));
  if (settings.Float("explore") > 0 && kind == TransitionSystem::Kind::kArcStandard) {
    FailUsage(
        "exploring needs the dynamic oracle of arc-hybrid; use --system arc-hybrid or "
        "--explore 0");
  }
}

Search::Search(const Settings& settings, const Scheme& scheme)
    : system_(SystemFor(settings, scheme)),
      width_(settings.Int("beam")),
      beam_(width_, settings.Has("beam-gap") ? settings.Float("beam-gap")
                                             : std::numeric_limits<float>::infinity()) {}

std::span<Tree> Search::Parse(std::span<const Sentence> sentences, MoveScorer& scorer) {
  trees_.resize(std::max(trees_.size(), sentences.size()));
  const std::span trees(trees_.data(), sentences.size());
  for (size_t i = 0; i < trees.size(); ++i) trees[i].Reset(sentences[i].length());
  if (width_ == 1) {
    greedy_.Parse(system_, scorer, trees);
    return trees;
  }
  // Enough paths to fill vector lanes, and few enough that they all stay in the cache.
  constexpr size_t kPathsAtOnce = 256;
  const size_t step = kPathsAtOnce / width_;
  for (size_t first = 0; first < trees.size(); first += step) {
    beam_.Parse(system_, scorer, trees.subspan(first, std::min(step, trees.size() - first)),
                static_cast<int>(first));
  }
  return trees;
}

}  // namespace arcwise
