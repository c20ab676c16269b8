#include "conll/tree.h"

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/unicode.h"

namespace arcwise {
namespace {

// The dependent of the shortest crossing arc, the leftmost among equals, or 0 if there is none.
int ShortestCrossingArc(std::span<const int> heads) {
  const Dominance dominance(heads);
  int shortest = 0;
  int shortest_length = static_cast<int>(heads.size());
  for (int word = 1; word < std::ssize(heads); ++word) {
    const int length = std::abs(heads[word] - word);
    if (length < shortest_length && dominance.IsCrossing(heads[word], word)) {
      shortest = word;
      shortest_length = length;
    }
  }
  return shortest;
}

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
}

bool Dominance::IsCrossing(int head, int dependent) const {
  for (int word = std::min(head, dependent) + 1; word < std::max(head, dependent); ++word) {
    if (!Dominates(head, word)) return true;
  }
  return false;
}

bool IsProjective(std::span<const int> heads) { return ShortestCrossingArc(heads) == 0; }

std::vector<int> Projectivize(std::vector<int> heads) {
  while (const int word = ShortestCrossingArc(heads)) heads[word] = heads[heads[word]];
  return heads;
}

}  // namespace arcwise
