#include "dependency/search/search.h"

#include "base/error.h"

namespace arcwise {

Setting SystemSetting() {
  return {"system", OneOf{"arc-standard|arc-hybrid"}, "the transition system"};
}

void SearchSettings::Declare(const SettingVisitor& visit) {
  visit(system, SystemSetting());
  visit(beam, {"beam", Whole{1, 256}, "paths that the search keeps; 1 is greedy", kAdjustable});
  visit(explore, {"explore", Real{0, 1},
                  "chance that greedy arc-hybrid training follows its own wrong move"});
}

void SearchSettings::Check() const {
  if (explore > 0 && system == TransitionSystem::Kind::kArcStandard) {
    FailUsage(
        "exploring needs the dynamic oracle of arc-hybrid; use --system arc-hybrid or "
        "--explore 0");
  }
}

Search::Search(const SearchSettings& settings, const Scheme& scheme)
    : system_(settings.system, scheme.single_root()),
      width_(settings.beam),
      beam_(width_, settings.pruning) {}

std::span<Tree> Search::EmptyTrees(std::span<const Sentence> sentences) {
  trees_.resize(std::max(trees_.size(), sentences.size()));
  for (size_t i = 0; i < sentences.size(); ++i) trees_[i].Reset(sentences[i].length());
  return {trees_.data(), sentences.size()};
}

std::span<Tree> Search::Parse(std::span<const Sentence> sentences, MoveScorer& scorer) {
  const std::span<Tree> trees = EmptyTrees(sentences);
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

std::span<Tree> Search::ParseWithMargins(std::span<const Sentence> sentences, MoveScorer& scorer,
                                         std::span<Margins> margins) {
  const std::span<Tree> trees = width_ == 1 ? EmptyTrees(sentences) : Parse(sentences, scorer);
  width_ == 1 ? margins_.Parse(system_, scorer, trees, margins)
              : margins_.Retrace(system_, scorer, trees, margins);
  return trees;
}

int Search::ParseOne(BeamSearch& beam, const Sentence& sentence, MoveScorer& scorer, Tree& tree) {
  tree.Reset(sentence.length());
  beam.Parse(system_, scorer, {&tree, 1});
  return beam.Leaders(0).back();
}

// A beam of one is greedy, and remembers its path.
Trace Search::Explain(const Sentence& sentence, const TraceRequest& request, Tree& tree) {
  std::vector<Move> path;
  for (int index = ParseOne(beam_, sentence, *request.scorer, tree); beam_[index].parent >= 0;
       index = beam_[index].parent) {
    path.push_back(beam_[index].move);
  }
  std::ranges::reverse(path);
  return TraceMoves(system_, path, request);
}

// Several paths lead to each tree, so the runners-up come from wider beams. One may chance on a
// tree that the model's own beam missed, which is left out: the first must be the usual parse.
// Every count goes through the same widths and keeps what each found, so a larger one never finds
// fewer.
std::vector<ScoredTree> Search::Rank(const Sentence& sentence, MoveScorer& scorer, int count) {
  constexpr int kPathsPerTree = 4;
  constexpr int kWidestBeam = 512;

  // A path takes about 350 bytes a word, so a very long sentence gets fewer.
  const int widest = kWidestBeam * 500 / std::max(500, sentence.length());
  Tree tree;
  const float highest = beam_[ParseOne(beam_, sentence, scorer, tree)].score;
  std::vector<ScoredTree> ranked = {{tree, highest}};
  for (int width = 2 * kPathsPerTree; width <= widest; width *= 2) {
    BeamSearch wide(width);
    const int best = ParseOne(wide, sentence, scorer, tree);
    for (int index = best; index < best + wide.FinalCount(0); ++index) {
      if (wide[index].score > highest) continue;
      system_.ReadTree(wide[index].state, tree);
      auto same = std::ranges::find(ranked, tree, &ScoredTree::tree);
      if (same == ranked.end()) same = ranked.insert(same, {tree, wide[index].score});
      same->score = std::max(same->score, wide[index].score);
    }
    const bool has_every_path = wide.FinalCount(0) < width;
    if (has_every_path || (width >= kPathsPerTree * count && std::ssize(ranked) >= count)) break;
  }
  std::ranges::stable_sort(ranked, std::greater(), &ScoredTree::score);
  return ranked;
}

}  // namespace arcwise
