#ifndef ARCWISE_PHRASES_TREES_H_
#define ARCWISE_PHRASES_TREES_H_

#include <string>
#include <vector>

#include "base/random.h"
#include "base/strings.h"
#include "brackets/reader.h"
#include "brackets/writer.h"

namespace arcwise {

inline std::vector<Sentence> TreesIn(std::string text) {
  return ReadBrackets(std::make_shared<const Block>(std::move(text) + "\n", "file"));
}

inline std::string BracketsOf(std::span<const Sentence> trees) {
  std::string text;
  WriteBrackets(trees, text);
  return text;
}

// A line with a tree of any shape, with unary chains, and at times several trees in its wrapper.
inline std::string RandomTree(int words, Random& random) {
  std::vector<std::string> nodes;
  nodes.reserve(words);
  for (int i = 0; i < words; ++i)
    nodes.push_back(random.Chance(0.2F) ? "(, ,)" : Concat("(T", random.Below(4), " w", i, ")"));
  while (!random.Chance(nodes.size() == 1 ? 0.6F : 0.02F)) {
    const int size = static_cast<int>(nodes.size());
    const auto first = nodes.begin() + random.Below(size);
    const auto end = first + 1 + random.Below(std::min(4, static_cast<int>(nodes.end() - first)));
    *first = Concat("(P", random.Below(3), " ", Join(std::span(first, end), " "), ")");
    nodes.erase(first + 1, end);
  }
  return Concat("(TOP ", Join(nodes, " "), ")\n");
}

}  // namespace arcwise

#endif  // ARCWISE_PHRASES_TREES_H_
