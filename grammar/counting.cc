#include <boost/multiprecision/cpp_int.hpp>

#include "base/error.h"
#include "grammar/forest.h"

namespace arcwise::cfg {

std::string Forest::Count(const std::function<void()>& poll) const {
  using boost::multiprecision::cpp_int;
  // Empty rules can square a count again and again.
  constexpr size_t kMostBits = 100'000;
  if (root == kNone) return "0";

  const cpp_int one = 1;
  cpp_int product;
  std::vector<cpp_int> counts(nodes.size());
  const auto count_of = [&](int node) -> const cpp_int& {
    return node == kNone ? one : counts[node];
  };
  ForEachGroup({&root, 1}, [&](std::span<const int> group) {
    cpp_int& count = counts[group[0]];
    if (nodes[group[0]].word != kNone) count = 1;
    ForEachEdge(group[0], [&](const Parts& parts) {
      count += multiply(product, count_of(parts.left), count_of(parts.right));
    });
    if (msb(count) > kMostBits)
      Fail("found over 2^", kMostBits, " parses, which is the limit for counting");
    if (msb(count) > 64) poll();
  });
  return counts[root].str();
}

}  // namespace arcwise::cfg
