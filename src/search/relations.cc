#include <utility>

#include "absl/container/inlined_vector.h"
#include "search/node_tree.h"

namespace arcwise::search {

bool NodeTree::HasPlace(int child, int place) const {
  const int sisters = nodes_[nodes_[child].parent].children;
  if (place == Relation::kOnlyChild) return sisters == 1;
  return place == 0 || nodes_[child].place == (place > 0 ? place : sisters + 1 + place);
}

// The nodes that start with a word, or that end with it.
bool NodeTree::AnyAtWord(int word, bool starts, absl::FunctionRef<bool(int)> visit) const {
  if (word < 0 || word >= sentence_->length()) return false;
  if (!sentence_->has_phrases) return visit(word);
  for (int node = leaves_[word]; node != kNoNode; node = nodes_[node].parent) {
    if ((starts ? nodes_[node].start : nodes_[node].end - 1) != word) break;
    if (visit(node)) return true;
  }
  return false;
}

bool NodeTree::AnyStep(int from, const Relation& relation,
                       absl::FunctionRef<bool(int, int)> visit) const {
  const Node& own = nodes_[from];
  const auto reach = [&](int to) { return to != kNoNode && to != from && visit(to, to); };
  const auto up = [&] {
    return own.parent != kNoNode && HasPlace(from, relation.place) && visit(own.parent, from);
  };
  const auto down_from = [&](int parent) {
    for (int child = nodes_[parent].first_child; child != kNoNode;
         child = nodes_[child].next_sister) {
      if (HasPlace(child, relation.place) && reach(child)) return true;
    }
    return false;
  };
  const auto wherever = [&](const auto& test) {
    for (int node = 0; node < size(); ++node) {
      if (test(nodes_[node]) && visit(node, node)) return true;
    }
    return false;
  };
  switch (relation.step) {
    using enum Relation::Step;
    case kChild:
      return down_from(from);
    case kParent:
      return up();
    case kChildOrParent:
      return up() || down_from(from);
    case kSister:
      return own.parent != kNoNode && down_from(own.parent);
    case kNextSister:
      return reach(own.next_sister);
    case kPreviousSister:
      return reach(own.previous_sister);
    case kNext:
      return AnyAtWord(own.end, true, reach);
    case kPrevious:
      return AnyAtWord(own.start - 1, false, reach);
    case kAfter:
      return wherever([&](const Node& other) { return other.start >= own.end; });
    case kBefore:
      return wherever([&](const Node& other) { return other.end <= own.start; });
    case kAnywhere:
      return wherever([](const Node&) { return true; });
  }
  std::unreachable();
}

bool NodeTree::IsReached(int from, int to, int child, const Relation& relation) const {
  const Node& first = nodes_[from];
  const Node& last = nodes_[to];
  if (relation.leaf) {
    const int place = *relation.leaf;
    return last.children == 0 &&
           (place == 0 || last.start - (place > 0 ? first.start - 1 : first.end) == place);
  }
  using enum Relation::Side;
  if (relation.side == kTouching) return std::abs(last.start - first.start) == 1;
  if (relation.side != kEither && (relation.side == kLeft) != (last.start < first.start))
    return false;
  return relation.label.Passes(nodes_[child].label);
}

bool NodeTree::AnyRelated(int from, const Relation& relation, absl::FunctionRef<bool(int)> visit,
                          int64_t& work) const {
  if (relation.fewest == 0 && visit(from)) return true;

  // Only steps to the side can reach a node in two ways.
  const bool may_return = relation.most > 1 && (relation.step == Relation::Step::kNext ||
                                                relation.step == Relation::Step::kPrevious);
  std::vector<bool> is_seen(may_return ? size() : 0);
  absl::InlinedVector<std::pair<int, int>, 16> waiting;  // Nodes, each with its distance.
  if (relation.most > 0) waiting.emplace_back(from, 0);
  while (!waiting.empty()) {
    const auto [node, distance] = waiting.back();
    waiting.pop_back();
    const auto arrive = [&](int to, int child) {
      ++work;
      if (may_return && is_seen[to]) return false;
      if (may_return) is_seen[to] = true;
      if (distance + 1 < relation.most && Fits(to, relation.through))
        waiting.emplace_back(to, distance + 1);
      return distance + 1 >= relation.fewest && IsReached(from, to, child, relation) && visit(to);
    };
    if (AnyStep(node, relation, arrive)) return true;
  }
  return false;
}

}  // namespace arcwise::search
