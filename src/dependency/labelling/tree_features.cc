#include "dependency/labelling/tree_features.h"

#include <algorithm>
#include <utility>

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
  static const auto& notation = *new Notation(ArcNotation("labels"));
  return notation;
}

const Notation& LoweringNotation() {
  static const auto& notation = *new Notation(ArcNotation("lowering"));
  return notation;
}

[[gnu::flatten]] void TreeFeatures::Index(const WordTable& words, int sentence,
                                          std::span<const int> heads) {
  words_ = &words;
  rows_ = words.rows(sentence);
  heads_ = heads;
  nodes_.assign(heads.size(), {});
  subtrees_.clear();
  const int length = static_cast<int>(heads.size()) - 1;
  for (int word = 1; word <= length; ++word) {
    Node& head = nodes_[heads[word]];
    Side& side = head.sides[SideOf(heads[word], word)];
    nodes_[word].previous_sibling = std::exchange(head.last_child, word);
    nodes_[word].sibling_tags[kLeft] = side.tags;
    side.tags |= TagBit(word);
    side.last = static_cast<int16_t>(word);
    ++side.valency;
  }
  for (Node& node : nodes_) node.sides[kLeft].tags = node.sides[kRight].tags = 0;
  for (int word = length; word >= 1; --word) {
    Node& head = nodes_[heads[word]];
    Side& side = head.sides[SideOf(heads[word], word)];
    nodes_[word].next_sibling = std::exchange(head.first_child, word);
    nodes_[word].sibling_tags[kRight] = side.tags;
    side.tags |= TagBit(word);
    side.second = std::exchange(side.first, word);
  }
}

[[gnu::flatten]] void TreeFeatures::AddArc(int head, int dependent, Items& items) const {
  const Node& d = nodes_[dependent];
  const auto& [d_left, d_right] = d.sides;
  const auto& [h_left, h_right] = nodes_[head].sides;
  const int parent = heads_[dependent];
  const int side = SideOf(parent, dependent);
  int depth = 0;
  for (int word = head; word != parent; word = heads_[word]) ++depth;
  const WordTable::Rows row = rows_;
  items.Add(row[dependent], row[head], row[heads_[head]], row[parent])
      .And(row[d_left.first], row[d_left.second], row[d_left.last], row[d_right.last])
      .And(row[h_left.first], row[h_right.last], row[d.previous_sibling], row[d.next_sibling])
      .And(1 - SideOf(head, dependent), DistanceBucket(head, dependent))
      .And(words_->Agreement(row[head], row[dependent]), depth)
      .And(std::min<int>(d_left.valency, 4), std::min<int>(d_right.valency, 4))
      .And(d_left.tags, d_right.tags, h_left.tags, h_right.tags)
      .And(d.sibling_tags[1 - side], d.sibling_tags[side]);
}

void TreeFeatures::FindSubtrees() {
  subtrees_.resize(nodes_.size());
  for (int word = 0, mirror = static_cast<int>(nodes_.size()) - 1; mirror >= 0; ++word, --mirror) {
    const bool goes_left = nodes_[word].sides[kLeft].valency > 0;
    const bool goes_right = nodes_[mirror].sides[kRight].valency > 0;
    subtrees_[word].first = goes_left ? subtrees_[nodes_[word].first_child].first : word;
    subtrees_[mirror].second = goes_right ? subtrees_[nodes_[mirror].last_child].second : mirror;
  }
}

std::span<const int> TreeFeatures::LowerHeads(int dependent) {
  if (subtrees_.empty()) FindSubtrees();
  constexpr size_t kMostCandidates = 48;
  found_.assign(1, heads_[dependent]);
  for (size_t next = 0; next < found_.size(); ++next) {
    for (int child = nodes_[found_[next]].first_child;
         child > 0 && found_.size() <= kMostCandidates; child = nodes_[child].next_sibling) {
      if (child != dependent) found_.push_back(child);
    }
  }
  // A head whose subtree touches that of the dependent was within the parser's own reach.
  const int before = subtrees_[dependent].first - 1;
  const int after = subtrees_[dependent].second + 1;
  const auto touches = [&](int head) {
    return subtrees_[head].second == before || subtrees_[head].first == after;
  };
  found_.erase(std::remove_if(found_.begin() + 1, found_.end(), touches), found_.end());
  return found_;
}

}  // namespace arcwise
