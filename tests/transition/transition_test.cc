#include <gmock/gmock.h>

#include <algorithm>

#include "dependency/search/beam.h"
#include "dependency/search/greedy.h"
#include "dependency/search/margins.h"
#include "dependency/search/oracle.h"
#include "support/support.h"

namespace arcwise {
namespace {

using Kind = TransitionSystem::Kind;

class SystemTest : public testing::TestWithParam<Kind> {};

TEST_P(SystemTest, OracleRebuildsEveryProjectiveTreeAndLiftsTheOthers) {
  for (const bool single_root : {true, false}) {
    TransitionSystem system(GetParam(), single_root);
    for (int length = 1; length <= 5; ++length) {
      ForEveryTree(length, single_root, [&](const std::vector<int>& heads) {
        const Oracle oracle({heads, {}});
        system.Clear();
        State state = system.Start(0, length);
        for (int step = 0; step < 2 * length; ++step) {
          const Move move = oracle.Next(system, state);
          ASSERT_EQ(oracle.Costs(system, state)[move], 0);
          state = system.Apply(state, move);
        }
        ASSERT_TRUE(system.Legal(state).empty());
        Tree tree;
        system.ReadTree(state, tree);
        ASSERT_EQ(tree.heads, IsProjective(heads) ? heads : Projectivize(heads));
      });
    }
  }
}

// Checks IsRight() in every state from which `gold` can be reached, and says whether this is one.
bool Reaches(TransitionSystem& system, const State& state, const Oracle& oracle, bool is_on_track) {
  Tree tree;
  system.ReadTree(state, tree);
  bool reaches = system.Legal(state).empty() && tree.heads == oracle.heads();
  for (const Move move : system.Legal(state)) {
    const bool is_right = is_on_track && oracle.IsRight(system, state, move);
    const bool goes_on = Reaches(system, system.Apply(state, move), oracle, is_right);
    EXPECT_TRUE(!is_on_track || is_right == goes_on);
    EXPECT_TRUE(!is_on_track ||
                (oracle.RightMoves(system, state) >> move & 1) == unsigned{goes_on});
    reaches = reaches || goes_on;
  }
  return reaches;
}

TEST_P(SystemTest, AMoveIsRightJustIfTheGoldTreeStaysInReach) {
  for (const bool single_root : {true, false}) {
    TransitionSystem system(GetParam(), single_root);
    ForEveryTree(4, single_root, [&](const std::vector<int>& heads) {
      system.Clear();
      EXPECT_TRUE(Reaches(system, system.Start(0, 4), Oracle({heads, {}}), true));
    });
  }
}

// Gives each move a score that looks random, but depends on the state alone.
class NoisyScorer : public MoveScorer {
 public:
  bool gives_labels() const override { return false; }

  void Score(const TransitionSystem& system, std::span<const State> states,
             std::span<MoveScores> scores) override {
    for (size_t i = 0; i < states.size(); ++i) {
      const Subtree& s0 = system.Stack(states[i], 0);
      Random random(Combine(Combine(s0.word, s0.first), system.Front(states[i]).word) +
                    100 * system.Below(s0).word + states[i].length);
      for (float& score : scores[i].scores) score = static_cast<float>(random.Below(1000));
    }
  }
};

float BestPathScore(TransitionSystem& system, const State& state) {
  const Moves& legal = system.Legal(state);
  MoveScores scores;
  if (legal.size() > 1) NoisyScorer().Score(system, {&state, 1}, {&scores, 1});
  float best = 0;
  for (const Move move : legal) {
    best = std::max(best, scores.scores[move] + BestPathScore(system, system.Apply(state, move)));
  }
  return best;
}

std::vector<Tree> EmptyTrees(int longest) {
  std::vector<Tree> trees(longest);
  for (int i = 0; i < longest; ++i) trees[i].Reset(i + 1);
  return trees;
}

TEST_P(SystemTest, AWideBeamFindsTheBestPath) {
  TransitionSystem system(GetParam(), true);
  NoisyScorer scorer;
  std::vector<Tree> trees = EmptyTrees(5);
  BeamSearch search(256);
  search.Parse(system, scorer, trees);
  for (int i = 0; i < std::ssize(trees); ++i) {
    EXPECT_EQ(search[search.Leaders(i).back()].score,
              BestPathScore(system, system.Start(0, i + 1)));
  }
}

TEST_P(SystemTest, MergingLosesNothingWhereTheWholeStackShows) {
  TransitionSystem system(GetParam(), true);
  NoisyScorer scorer;
  std::vector<Tree> trees = EmptyTrees(4);
  BeamSearch search(256, {.merges = true});
  search.Parse(system, scorer, trees);
  for (int i = 0; i < std::ssize(trees); ++i) {
    EXPECT_EQ(search[search.Leaders(i).back()].score,
              BestPathScore(system, system.Start(0, i + 1)));
    EXPECT_EQ(search.FinalCount(i), 1);
  }
}

TEST_P(SystemTest, MarginsNotedOnTheWayAreThoseOfASecondPass) {
  TransitionSystem system(GetParam(), true);
  NoisyScorer scorer;
  std::vector<Tree> trees = EmptyTrees(20);
  std::vector<Margins> noted(trees.size(), Margins(trees.size() + 1));
  std::vector<Margins> retraced = noted;
  MarginFinder().Parse(system, scorer, trees, noted);
  MarginFinder().Retrace(system, scorer, trees, retraced);
  for (size_t i = 0; i < trees.size(); ++i) {
    for (int word = 1; word <= trees[i].length(); ++word) {
      EXPECT_EQ(noted[i][word].head, retraced[i][word].head);
      EXPECT_GE(noted[i][word].head, 0);
    }
  }
  EXPECT_LT(noted.back()[1].head, Margin::kUnrivalled);
}

TEST_P(SystemTest, ABeamOfOneIsGreedy) {
  TransitionSystem system(GetParam(), true);
  NoisyScorer scorer;
  std::vector<Tree> greedy = EmptyTrees(40);
  std::vector<Tree> beam = greedy;
  GreedySearch().Parse(system, scorer, greedy);
  BeamSearch(1).Parse(system, scorer, beam);
  for (size_t i = 0; i < greedy.size(); ++i) {
    EXPECT_TRUE(IsTree(greedy[i].heads, true) && IsProjective(greedy[i].heads));
    EXPECT_EQ(greedy[i].heads, beam[i].heads);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, SystemTest, testing::Values(Kind::kArcStandard, Kind::kArcHybrid));

int FewestWrongHeads(TransitionSystem& system, const State& state, const std::vector<int>& gold) {
  const Moves& legal = system.Legal(state);
  int fewest = legal.empty() ? 0 : state.length;
  for (const Move move : legal) {
    const auto [head, dependent] = system.ArcOf(state, move);
    const int wrong = move != kShift && gold[dependent] != head ? 1 : 0;
    fewest = std::min(fewest, wrong + FewestWrongHeads(system, system.Apply(state, move), gold));
  }
  return fewest;
}

TEST(DynamicOracle, CostsAreTheHeadsThatAMoveLosesFromAnyState) {
  Random random(1);
  TransitionSystem system(Kind::kArcHybrid, false);
  for (int trial = 0; trial < 200; ++trial) {
    const int length = 1 + random.Below(6);
    const Oracle oracle({RandomHeads(length, false, random), {}});
    system.Clear();
    for (State state = system.Start(0, length);;) {
      const Moves& legal = system.Legal(state);
      if (legal.empty()) break;
      const int before = FewestWrongHeads(system, state, oracle.heads());
      for (const Move move : legal) {
        const auto [head, dependent] = system.ArcOf(state, move);
        const int wrong = move != kShift && oracle.heads()[dependent] != head ? 1 : 0;
        const int after =
            wrong + FewestWrongHeads(system, system.Apply(state, move), oracle.heads());
        ASSERT_EQ(oracle.Costs(system, state)[move], after - before);
      }
      const MoveScores luck = {{random.Uniform(), random.Uniform(), random.Uniform()}};
      state = system.Apply(state, luck.Best(legal));
    }
  }
}

TEST(TransitionSystem, SubtreesKnowTheirOuterChildren) {
  // 1 <- 2 <- 4, and 3 <- 4.
  TransitionSystem system(Kind::kArcStandard, true);
  State state = system.Start(0, 4);
  int label = 0;
  for (const Move move : {kShift, kShift, kLeftArc, kShift, kShift, kLeftArc, kLeftArc}) {
    state = system.Apply(state, move, label++);
  }
  const Subtree& s0 = system.Stack(state, 0);
  EXPECT_EQ(s0.word, 4);
  EXPECT_EQ(s0.first, 1);
  EXPECT_EQ(s0.left.valency, 2);
  EXPECT_THAT(s0.left.outer, testing::FieldsAre(2, 6));
  EXPECT_THAT(s0.left.second, testing::FieldsAre(3, 5));
  EXPECT_THAT(s0.left.grandchild, testing::FieldsAre(1, 2));
  EXPECT_EQ(s0.right.outer.word, kNoWord);
}

}  // namespace
}  // namespace arcwise
