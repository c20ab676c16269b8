#include "text/tagging/viterbi.h"

#include <algorithm>
#include <array>

namespace arcwise {
namespace {

constexpr std::array<Lattice::Node, 1> kBoundaryColumn = {{{Lattice::kBoundary, 0}}};

}  // namespace

void Lattice::Start() {
  nodes_.clear();
  starts_.assign(1, 0);
  AddWord(kBoundaryColumn);
}

void Lattice::AddWord(std::span<const Node> nodes) {
  for (const Node node : nodes) nodes_.push_back(node);  // Too few for a call of memmove to pay.
  starts_.push_back(static_cast<int>(nodes_.size()));
}

void Lattice::EndSentence() { AddWord(kBoundaryColumn); }

std::span<const int> Viterbi::BestTags(const Lattice& lattice, std::span<const float> edge_scores) {
  paths_.assign(1, {0, Lattice::kBoundary, 0});
  auto edge_score = edge_scores.begin();
  for (int column = 1; column < lattice.columns(); ++column) {
    const int end = static_cast<int>(paths_.size());
    const int first = end - static_cast<int>(lattice[column - 1].size());
    const bool is_scored = lattice.IsScored(column);
    for (const Lattice::Node& node : lattice[column]) {
      Path best = {};
      for (int previous = first; previous < end; ++previous) {
        // Each sentence counts from 0, so that no rounding depends on its neighbours.
        const double before =
            paths_[previous].tag == Lattice::kBoundary ? 0 : paths_[previous].score;
        const double score = before + (is_scored ? *edge_score++ : 0) + node.score;
        if (previous == first || score > best.score) best = {score, node.tag, previous};
      }
      paths_.push_back(best);
    }
  }
  tags_.clear();
  for (const Path* path = &paths_.back(); path != paths_.data(); path = &paths_[path->previous]) {
    if (path->tag != Lattice::kBoundary) tags_.push_back(path->tag);
  }
  std::ranges::reverse(tags_);
  return tags_;
}

std::vector<Trellis::Cell> Viterbi::Describe(
    const Lattice& lattice, const std::function<std::string(int tag)>& name_of) const {
  std::vector<Trellis::Cell> cells;
  auto path = paths_.begin();
  for (int column = 1; column < lattice.columns(); ++column) {
    for (const auto& [tag, score] : lattice[column]) {
      const bool is_end = tag == Lattice::kBoundary;
      const int previous = paths_[(++path)->previous].tag;
      cells.push_back({column, is_end ? "<end>" : name_of(tag), score, path->score,
                       previous == Lattice::kBoundary ? "<start>" : name_of(previous),
                       is_end || tag == tags_[column - 1]});
    }
  }
  return cells;
}

}  // namespace arcwise
