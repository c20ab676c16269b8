#include "dependency/decoding/decoder.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "conll/tree.h"
#include "dependency/decoding/pieces.h"
#include "graph/second_order.h"
#include "support/support.h"

namespace arcwise {
namespace {

// Small whole numbers, so that sums are exact and ties are common.
float RandomScore(Random& random) { return static_cast<float>(random.Below(19) - 9); }

ArcScores RandomScores(int length, Random& random) {
  ArcScores scores;
  scores.Reset(length);
  for (int head = 0; head <= length; ++head) {
    for (int word = 0; word <= length; ++word) scores[head, word] = RandomScore(random);
  }
  return scores;
}

using TreeScore = std::function<float(const std::vector<int>&)>;

void ExpectBestTree(const std::vector<int>& heads, bool single_root, bool projective,
                    const TreeScore& score) {
  ASSERT_TRUE(IsTree(heads, single_root));
  ASSERT_TRUE(!projective || IsProjective(heads));
  float best = -1e9F;
  ForEveryTree(static_cast<int>(heads.size()) - 1, single_root, [&](const std::vector<int>& tree) {
    if (score(tree) > best && (!projective || IsProjective(tree))) best = score(tree);
  });
  ASSERT_EQ(score(heads), best);
}

class DecoderTest : public testing::TestWithParam<Decoding> {};

TEST_P(DecoderTest, AgreesWithBruteForce) {
  const Decoding decoding = GetParam();
  const std::unique_ptr<Decoder> decoder = NewDecoder(decoding);
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    const ArcScores scores = RandomScores(1 + trial % 5, random);
    const bool single_root = random.Chance(0.5F);
    std::vector<int> heads;
    decoder->Decode(scores, single_root, heads);
    ExpectBestTree(heads, single_root, decoding == Decoding::kEisner,
                   [&](const std::vector<int>& tree) {
                     float sum = 0;
                     for (int word = 1; word <= scores.length(); ++word) {
                       const bool swaps = decoding == Decoding::kUndirected && tree[word] > word;
                       sum += swaps ? scores[word, tree[word]] : scores[tree[word], word];
                     }
                     return sum;
                   });
  }
}

TEST_P(DecoderTest, GivesATreeForALongSentence) {
  Random random(2);
  std::vector<int> heads;
  NewDecoder(GetParam())->Decode(RandomScores(150, random), true, heads);
  EXPECT_TRUE(IsTree(heads, true));
}

INSTANTIATE_TEST_SUITE_P(Each, DecoderTest,
                         testing::Values(Decoding::kEisner, Decoding::kChuLiuEdmonds,
                                         Decoding::kUndirected));

// The best score of a row of subtrees that covers the words from `first` to `last`, under `head`.
float BestRow(const ArcScores& scores, int head, int first, int last,
              std::map<std::array<int, 3>, float>& known) {
  if (first > last) return 0;
  if (const auto entry = known.find({head, first, last}); entry != known.end())
    return entry->second;
  float best = -1e9F;
  for (int word = first; word <= last; ++word) {
    for (int end = word; end <= last; ++end) {
      best = std::max(best, scores[head, word] + BestRow(scores, word, first, word - 1, known) +
                                BestRow(scores, word, word + 1, end, known) +
                                BestRow(scores, head, end + 1, last, known));
    }
  }
  return known[{head, first, last}] = best;
}

TEST(Eisner, AgreesWithPlainRecursionWhereSpansFillSeveralVectors) {
  Random random(5);
  for (const int length : {8, 9, 17}) {
    const ArcScores scores = RandomScores(length, random);
    std::map<std::array<int, 3>, float> known;
    const float best = BestRow(scores, 0, 1, length, known);
    OnEverySimdTarget([&] {
      std::vector<int> heads;
      NewEisnerDecoder()->Decode(scores, false, heads);
      float sum = 0;
      for (int word = 1; word <= length; ++word) sum += scores[heads[word], word];
      EXPECT_TRUE(IsTree(heads, false) && IsProjective(heads));
      EXPECT_EQ(sum, best);
    });
  }
}

std::vector<std::pair<int, int>> Kruskal(const ArcScores& scores) {
  std::vector<std::pair<int, int>> edges;
  for (int i = 0; i <= scores.length(); ++i) {
    for (int j = i + 1; j <= scores.length(); ++j) edges.emplace_back(i, j);
  }
  std::stable_sort(edges.begin(), edges.end(), [&](auto a, auto b) {
    return scores[a.first, a.second] > scores[b.first, b.second];
  });
  std::vector<int> component(scores.length() + 1);
  std::iota(component.begin(), component.end(), 0);
  std::vector<std::pair<int, int>> tree;
  for (const auto& [i, j] : edges) {
    const int from = component[i];
    const int to = component[j];
    if (from != to) tree.emplace_back(i, j);
    std::replace(component.begin(), component.end(), from, to);
  }
  return tree;
}

TEST(SpanningTree, BreaksTiesAsKruskalDoes) {
  Random random(3);
  for (int length = 1; length < 40; ++length) {
    const ArcScores scores = RandomScores(length, random);
    std::vector<int> heads;
    NewSpanningTreeDecoder()->Decode(scores, false, heads);
    std::vector<std::pair<int, int>> edges;
    for (int word = 1; word <= length; ++word) edges.emplace_back(std::minmax(word, heads[word]));
    ASSERT_THAT(edges, testing::UnorderedElementsAreArray(Kruskal(scores)));
  }
}

// The sum of the parts of a tree, all of whose arcs are candidates.
float SecondOrderScore(const Candidates& candidates, const std::vector<int>& heads) {
  float sum = 0;
  const std::span<const Candidates::Arc> arcs = candidates.arcs();
  for (int index = 0; index < std::ssize(arcs); ++index) {
    const Candidates::Arc& arc = arcs[index];
    if (heads[arc.dependent] != arc.head) continue;
    int sibling = Candidates::kNoSibling;
    for (int inner = index - arc.inner; inner < index; ++inner) {
      if (heads[arcs[inner].dependent] == arc.head) sibling = inner;
    }
    const std::span<const int> above = candidates.HeadsOf(arc.head);
    const auto choice = std::find(above.begin(), above.end(), heads[arc.head]) - above.begin();
    sum += arc.score + arc.with_grandparent[choice] + candidates.WithSibling(index, sibling);
  }
  return sum;
}

void ScoreAtRandom(Candidates& candidates, Random& random) {
  for (int index = 0; index < std::ssize(candidates.arcs()); ++index) {
    Candidates::Arc& arc = candidates.arcs()[index];
    arc.score = RandomScore(random);
    for (float& score : arc.with_grandparent) score = RandomScore(random);
    candidates.WithSibling(index, Candidates::kNoSibling) = RandomScore(random);
    for (int inner = index - arc.inner; inner < index; ++inner) {
      candidates.WithSibling(index, inner) = RandomScore(random);
    }
  }
}

TEST(SecondOrderDecoder, AgreesWithBruteForce) {
  Random random(4);
  SecondOrderDecoder decoder;
  Candidates candidates;
  for (int trial = 0; trial < 100; ++trial) {
    const bool single_root = random.Chance(0.5F);
    candidates.Choose(RandomScores(1 + trial % 5, random), {});
    ScoreAtRandom(candidates, random);
    std::vector<int> heads;
    decoder.Decode(candidates, single_root, heads);
    ExpectBestTree(heads, single_root, true, [&](const std::vector<int>& tree) {
      return SecondOrderScore(candidates, tree);
    });
  }
}

TEST(SecondOrderDecoder, DoesNoWorseThanATreeThatPruningHadToKeep) {
  Random random(5);
  for (int length = 10; length < 40; ++length) {
    const std::vector<int> kept = Projectivize(RandomHeads(length, true, random));
    Candidates candidates;
    candidates.Choose(RandomScores(length, random), {kept});
    ScoreAtRandom(candidates, random);
    std::vector<int> heads;
    SecondOrderDecoder().Decode(candidates, true, heads);
    ASSERT_TRUE(IsTree(heads, true) && IsProjective(heads));
    ASSERT_GE(SecondOrderScore(candidates, heads), SecondOrderScore(candidates, kept));
  }
}

TEST(Pieces, JoinIntoOneTree) {
  Random random(6);
  std::vector<int> heads(2 * kLongestPiece + 2, kNoHead);
  std::vector<int> lengths;
  ForEachPiece(2 * kLongestPiece + 1, [&](Piece piece) {
    lengths.push_back(piece.length);
    piece.Paste(RandomHeads(piece.length, true, random), true, heads);
  });
  EXPECT_THAT(lengths, testing::ElementsAre(333, 334, 334));
  EXPECT_TRUE(IsTree(heads, true));
}

}  // namespace
}  // namespace arcwise
