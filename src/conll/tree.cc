#include "conll/tree.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <queue>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// Lifting a word changes what its old head dominates, and nothing else. So only that head's other
// arcs can come to cross, and no arc stops crossing until it is lifted itself.
class Lifter {
 public:
  explicit Lifter(std::vector<int>& heads) : heads_(heads), children_(heads.size()) {
    const Dominance dominance(heads);
    for (int word = 0; word < std::ssize(heads); ++word) runs_.push_back(dominance.RunOf(word));
    for (int word = 1; word < std::ssize(heads); ++word) Attach(word, heads[word]);
  }

  void LiftAll() {
    while (!crossing_.empty()) {
      const int word = crossing_.top().second;
      crossing_.pop();
      const int head = heads_[word];
      std::erase(children_[head], word);
      Detach(word, head);
      Attach(word, heads_[head]);
    }
  }

 private:
  void Attach(int word, int head) {
    heads_[word] = head;
    children_[head].push_back(word);
    if (!runs_[head].Holds(word)) crossing_.emplace(std::abs(head - word), word);
  }

  void Detach(int word, int head) {
    Dominance::Run& run = runs_[head];
    const Dominance::Run before = run;
    std::vector<int> subtree = {word};
    for (size_t i = 0; i < subtree.size() && run.first < run.last; ++i) {
      const int lost = subtree[i];
      if (lost < head) run.first = std::max(run.first, lost + 1);
      if (lost > head) run.last = std::min(run.last, lost - 1);
      subtree.append_range(children_[lost]);
    }
    for (const int child : children_[head]) {
      if (before.Holds(child) && !run.Holds(child))
        crossing_.emplace(std::abs(head - child), child);
    }
  }

  using Arc = std::pair<int, int>;  // Its length and its dependent.

  std::vector<int>& heads_;
  std::vector<std::vector<int>> children_;
  std::vector<Dominance::Run> runs_;
  std::priority_queue<Arc, std::vector<Arc>, std::greater<>> crossing_;
};

}  // namespace

std::vector<int> HeadsOf(const Sentence& sentence) {
  std::vector<int> heads(sentence.length() + 1, kNoHead);
  for (int i = 0; i < sentence.length(); ++i) heads[i + 1] = sentence.words[i].head;
  return heads;
}

int FindCycle(std::span<const int> heads) {
  std::vector<int> reached_from(heads.size(), 0);
  for (int start = 1; start < std::ssize(heads); ++start) {
    int word = start;
    for (; word != 0 && reached_from[word] == 0; word = heads[word]) reached_from[word] = start;
    if (reached_from[word] == start) return word;
  }
  return 0;
}

void CheckTree(const Sentence& sentence) {
  for (int i = 0; i < sentence.length(); ++i) {
    const Word& word = sentence.words[i];
    if (word.head == kNoHead) {
      Fail(sentence.Place(i), ": found no head for ", Quote(word.form),
           ", expected a number in HEAD; use a file that has trees");
    }
    if (word.head > sentence.length()) {
      Fail(sentence.Place(i), ": found HEAD ", word.head, " out of range, expected 0 to ",
           sentence.length(), "; correct the head");
    }
  }
  if (const int word = FindCycle(HeadsOf(sentence)); word != 0) {
    Fail(sentence.Place(word - 1), ": found a cycle through ", Quote(sentence.words[word - 1].form),
         ", expected a tree; correct the heads");
  }
}

Dominance::Dominance(std::span<const int> heads) : order_(heads.size()), size_(heads.size(), 1) {
  const int count = static_cast<int>(heads.size());
  std::vector<int> waiting(count);
  for (int word = 1; word < count; ++word) ++waiting[heads[word]];

  // List each word after all its dependents.
  std::vector<int> bottom_up;
  bottom_up.reserve(count);
  for (int leaf = 1; leaf < count; ++leaf) {
    for (int word = leaf; word != 0 && waiting[word] == 0; word = heads[word]) {
      waiting[word] = -1;
      bottom_up.push_back(word);
      order_[word] = size_[heads[word]];  // So far, relative to the head.
      size_[heads[word]] += size_[word];
      --waiting[heads[word]];
    }
  }
  for (auto word = bottom_up.rbegin(); word != bottom_up.rend(); ++word) {
    order_[*word] += order_[heads[*word]];
  }

  // A run takes in that of each word next to it at one step.
  runs_.resize(count);
  for (int word = 0; word < count; ++word) {
    int& first = runs_[word].first = word;
    while (first > 0 && Dominates(word, first - 1)) first = runs_[first - 1].first;
  }
  for (int word = count - 1; word >= 0; --word) {
    int& last = runs_[word].last = word;
    while (last + 1 < count && Dominates(word, last + 1)) last = runs_[last + 1].last;
  }
}

bool IsProjective(std::span<const int> heads) {
  const Dominance dominance(heads);
  for (int word = 1; word < std::ssize(heads); ++word) {
    if (dominance.IsCrossing(heads[word], word)) return false;
  }
  return true;
}

std::vector<int> Projectivize(std::vector<int> heads) {
  if (!IsProjective(heads)) Lifter(heads).LiftAll();
  return heads;
}

}  // namespace arcwise
