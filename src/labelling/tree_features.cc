#include "labelling/tree_features.h"

#include <algorithm>

namespace arcwise {
namespace {

Notation ArcNotation(std::string_view section) {
  return {
      section,
      {"d", "h", "g", "p", "dl", "dl2", "dli", "dr", "hl", "hr", "sl", "sr"},
      {"direction", "distance", "agreement", "depth", "d.left-valency", "d.right-valency",
       "d.left-tags", "d.right-tags", "h.left-tags", "h.right-tags", "inner-tags", "outer-tags"}};
}

}  // namespace

const Notation& LabelNotation() {
  static const Notation notation = ArcNotation("labels");
  return notation;
}

const Notation& LoweringNotation() {
  static const Notation notation = ArcNotation("lowering");
  return notation;
}

void TreeFeatures::Index(const WordTable& words, int sentence, std::span<const int> heads) {
  words_ = &words;
  rows_ = words.rows(sentence);
  heads_ = heads;
  nodes_.assign(heads.size(), {});
  const int length = static_cast<int>(heads.size()) - 1;
  for (int word = 1; word <= length; ++word) {
    Node& node = nodes_[word];
    Node& head = nodes_[heads[word]];
    node.previous_sibling = head.last_child;
    (head.last_child < 0 ? head.first_child : nodes_[head.last_child].next_sibling) = word;
    head.last_child = word;
    if (word < heads[word]) {
      node.outer_tags = head.left_tags;
      head.left_tags |= TagBit(word);
      head.inner_left_child = word;
      ++head.left_valency;
    } else {
      node.inner_tags = head.right_tags;
      head.right_tags |= TagBit(word);
      ++head.right_valency;
    }
  }
  for (int word = length; word >= 1; --word) {
    Node& node = nodes_[word];
    const int next = node.next_sibling;
    if (next > 0 && next < heads[word]) node.inner_tags = nodes_[next].inner_tags | TagBit(next);
    if (next > 0 && word > heads[word]) node.outer_tags = nodes_[next].outer_tags | TagBit(next);
  }
}

[[gnu::flatten]] void TreeFeatures::AddArc(int head, int dependent, Items& items) const {
  const Node& d = nodes_[dependent];
  const Node& h = nodes_[head];
  const int parent = heads_[dependent];
  int depth = 0;
  for (int word = head; word != parent; word = heads_[word]) ++depth;
  const auto leftmost = [](const Node& node) {
    return node.left_valency > 0 ? node.first_child : -1;
  };
  const auto rightmost = [](const Node& node) {
    return node.right_valency > 0 ? node.last_child : -1;
  };
  const int second_left = d.left_valency > 1 ? nodes_[d.first_child].next_sibling : -1;

  items.Add(rows_[dependent], rows_[head], rows_[heads_[head]], rows_[parent],  //
            rows_[leftmost(d)], rows_[second_left], rows_[d.inner_left_child], rows_[rightmost(d)],
            rows_[leftmost(h)], rows_[rightmost(h)],           //
            rows_[d.previous_sibling], rows_[d.next_sibling],  //
            head < dependent ? 0 : 1, DistanceBucket(head, dependent),
            words_->Agreement(rows_[head], rows_[dependent]), depth,    //
            std::min(d.left_valency, 4), std::min(d.right_valency, 4),  //
            d.left_tags, d.right_tags, h.left_tags, h.right_tags, d.inner_tags, d.outer_tags);
}

int TreeFeatures::FirstOfSubtree(int word) const {
  while (nodes_[word].left_valency > 0) word = nodes_[word].first_child;
  return word;
}

int TreeFeatures::LastOfSubtree(int word) const {
  while (nodes_[word].right_valency > 0) word = nodes_[word].last_child;
  return word;
}

std::vector<int> TreeFeatures::LowerHeads(int dependent) const {
  constexpr size_t kMostCandidates = 48;
  std::vector<int> found;
  found.reserve(kMostCandidates + 1);
  found.push_back(heads_[dependent]);
  for (size_t next = 0; next < found.size(); ++next) {
    for (int child = nodes_[found[next]].first_child; child > 0 && found.size() <= kMostCandidates;
         child = nodes_[child].next_sibling) {
      if (child != dependent) found.push_back(child);
    }
  }
  // A head whose subtree touches that of the dependent was within the parser's own reach.
  const int before = FirstOfSubtree(dependent) - 1;
  const int after = LastOfSubtree(dependent) + 1;
  const auto touches = [&](int head) {
    return LastOfSubtree(head) == before || FirstOfSubtree(head) == after;
  };
  found.erase(std::remove_if(found.begin() + 1, found.end(), touches), found.end());
  return found;
}

}  // namespace arcwise
