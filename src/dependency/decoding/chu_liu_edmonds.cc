#include <algorithm>
#include <numeric>

#include "conll/sentence.h"
#include "dependency/decoding/decoder.h"

namespace arcwise {
namespace {

// Follows best incoming arcs backward from each word, and contracts every cycle into a new node.
// Nodes 0 to n are the root and the words, and later ones are cycles.
class ChuLiuEdmonds final : public Decoder {
 public:
  void Decode(const ArcScores& scores, bool single_root, std::vector<int>& heads) override {
    // The best tree of all nearly always has one root, and is much quicker to find.
    Search(scores, false, heads);
    if (single_root && std::ranges::count(heads, 0) > 1) Search(scores, true, heads);
  }

 private:
  void Search(const ArcScores& scores, bool single_root, std::vector<int>& heads) {
    Start(scores);
    for (int word = 1; word < size_; ++word) {
      path_.clear();
      for (int node = owner_[word]; !nodes_[node].is_rooted;) {
        if (nodes_[node].is_on_path) node = ContractFrom(node);
        nodes_[node].is_on_path = true;
        path_.push_back(node);
        node = owner_[ChooseArcInto(node, single_root)];
      }
      for (const int node : path_) nodes_[node].is_rooted = true;
    }
    Expand(heads);
  }

  // The best arc from some word into a node.
  struct Entry {
    float score;
    int dependent;
  };

  struct Node {
    int row;  // Of entries_. A cycle takes over the row of one of its members.
    int head = kNoHead;
    Entry chosen = {};
    int cycle = 0;  // That it became part of, or 0.
    bool is_on_path = false;
    bool is_rooted = false;
    bool is_replaced = false;
  };

  Entry* EntriesOf(int node) { return &entries_[static_cast<size_t>(nodes_[node].row) * size_]; }

  void Start(const ArcScores& scores) {
    size_ = scores.length() + 1;
    entries_.resize(static_cast<size_t>(size_) * size_);
    owner_.resize(size_);
    std::iota(owner_.begin(), owner_.end(), 0);
    nodes_.assign(1, {.row = 0, .is_rooted = true});
    for (int word = 1; word < size_; ++word) {
      nodes_.push_back({.row = word});
      for (int head = 0; head < size_; ++head) {
        EntriesOf(word)[head] = {head == word ? 0 : scores[head, word], word};
      }
    }
  }

  // For a single root, its arcs are a last resort, taken when all words have become one node
  // (Gabow & Tarjan 1984).
  int ChooseArcInto(int node, bool single_root) {
    const Entry* entries = EntriesOf(node);
    int best = 0;
    for (int head = 1; head < size_; ++head) {
      if (owner_[head] == node) continue;
      if ((best == 0 && single_root) || entries[head].score > entries[best].score) best = head;
    }
    nodes_[node].chosen = entries[best];
    return nodes_[node].head = best;
  }

  // Replaces the end of the path, from `first` on, with one node. An arc into it is worth what it
  // gains over the arc of the cycle that it would displace.
  int ContractFrom(int first) {
    const int cycle = static_cast<int>(nodes_.size());
    const int last = path_.back();
    nodes_.push_back({.row = nodes_[last].row});
    Entry* merged = EntriesOf(cycle);
    for (int member = 0; member != first; path_.pop_back()) {
      member = path_.back();
      nodes_[member].cycle = cycle;
      const Entry* entries = EntriesOf(member);
      for (int head = 0; head < size_; ++head) {
        const float gain = entries[head].score - nodes_[member].chosen.score;
        if (member == last || gain > merged[head].score)
          merged[head] = {gain, entries[head].dependent};
      }
    }
    for (int& owner : owner_) {
      if (nodes_[owner].cycle == cycle) owner = cycle;
    }
    return cycle;
  }

  // From the outside in: the arc into a cycle displaces the arc of each node that it passes into.
  void Expand(std::vector<int>& heads) {
    heads.assign(size_, kNoHead);
    for (int node = static_cast<int>(nodes_.size()) - 1; node > 0; --node) {
      if (nodes_[node].is_replaced) continue;
      const int dependent = nodes_[node].chosen.dependent;
      heads[dependent] = nodes_[node].head;
      for (int inner = dependent; inner != node; inner = nodes_[inner].cycle) {
        nodes_[inner].is_replaced = true;
      }
    }
  }

  int size_ = 0;
  std::vector<Entry> entries_;
  std::vector<Node> nodes_;
  std::vector<int> owner_;  // The outermost node that holds each word.
  std::vector<int> path_;
};

}  // namespace

std::unique_ptr<Decoder> NewChuLiuEdmondsDecoder() { return std::make_unique<ChuLiuEdmonds>(); }

}  // namespace arcwise
