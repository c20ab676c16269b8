#include "grammar/forest.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/error.h"

namespace arcwise::cfg {
namespace {

// The state of one search for strongly connected components.
class GroupFinder {
 public:
  GroupFinder(const Forest& forest, const std::function<void(std::span<const int>)>& visit)
      : forest_(forest), visit_(visit), numbers_(forest.nodes.size(), kUnseen) {}

  void Search(int top) {
    if (numbers_[top] == kUnseen) Enter(top);
    while (!path_.empty()) {
      Step& step = path_.back();
      if (step.edge == kNone) {
        Leave();
        continue;
      }
      const auto& [parts, next] = forest_.edges[step.edge];
      const auto is_unseen = [&](int node) { return node != kNone && numbers_[node] == kUnseen; };
      if (is_unseen(parts.left) || is_unseen(parts.right)) {
        Enter(is_unseen(parts.left) ? parts.left : parts.right);
        continue;
      }
      for (const int part : {parts.left, parts.right})
        step.lowest = std::min(step.lowest, part == kNone ? kDone : numbers_[part]);
      step.edge = next;
    }
  }

 private:
  static constexpr int kUnseen = -1;
  static constexpr int kDone = std::numeric_limits<int>::max();

  struct Step {
    int node;
    int edge;
    int lowest;  // The earliest open node that it leads to.
  };

  void Enter(int node) {
    numbers_[node] = static_cast<int>(open_.size());
    open_.push_back(node);
    path_.emplace_back(node, forest_.nodes[node].first_edge, numbers_[node]);
  }

  void Leave() {
    const Step step = path_.back();
    path_.pop_back();
    if (step.lowest < numbers_[step.node]) {
      path_.back().lowest = std::min(path_.back().lowest, step.lowest);
      return;
    }
    const std::span<const int> group = std::span(open_).subspan(step.lowest);
    visit_(group);
    for (const int node : group) numbers_[node] = kDone;
    open_.resize(step.lowest);
  }

  const Forest& forest_;
  const std::function<void(std::span<const int>)>& visit_;
  std::vector<int> numbers_;
  std::vector<int> open_;
  std::vector<Step> path_;
};

}  // namespace

void Forest::ForEachGroup(std::span<const int> tops,
                          const std::function<void(std::span<const int>)>& visit) const {
  GroupFinder finder(*this, visit);
  for (const int top : tops) {
    if (top != kNone) finder.Search(top);
  }
}

std::vector<int> Forest::Cycle() const {
  std::vector<int> rules;
  ForEachGroup({&root, 1}, [&](std::span<const int> group) {
    if (group.size() == 1 || !rules.empty()) return;
    auto members = group | std::ranges::to<std::vector>();
    std::ranges::sort(members);
    for (const int node : group) {
      ForEachEdge(node, [&](const Parts& parts) {
        if (parts.rule != kNone && std::ranges::binary_search(members, parts.left))
          rules.push_back(parts.rule);
      });
    }
  });
  return rules;
}

double Forest::LogProbability() const {
  constexpr double kNothing = -std::numeric_limits<double>::infinity();
  constexpr int kMostRounds = 10000;
  std::vector<double> totals(nodes.size(), kNothing);

  // Each term is taken relative to the node's best tree, or to the sum so far, so none underflows.
  const auto update = [&](int node) {
    const double scale = std::max(nodes[node].score, totals[node]);
    double sum = nodes[node].word != kNone ? 1 : 0;
    ForEachEdge(node, [&](const Parts& parts) {
      const auto total = [&](int part) { return part == kNone ? 0 : totals[part]; };
      sum += std::exp(total(parts.left) + total(parts.right) + WeightOf(parts) - scale);
    });
    const double before = std::exchange(totals[node], scale + std::log(sum));
    return totals[node] > before + 1e-13;
  };
  ForEachGroup({&root, 1}, [&](std::span<const int> group) {
    for (int round = 0; round < kMostRounds; ++round) {
      if (std::ranges::count_if(group | std::views::reverse, update) == 0 || group.size() == 1)
        break;
    }
  });
  return root == kNone ? kNothing : totals[root];
}

}  // namespace arcwise::cfg
