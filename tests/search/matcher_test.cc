#include <gmock/gmock.h>

#include <map>
#include <ranges>
#include <set>

#include "base/strings.h"
#include "brackets/reader.h"
#include "conll/reader.h"
#include "search/matcher.h"
#include "support/support.h"

namespace arcwise::search {
namespace {

// A tree as the slow matcher sees it: nothing but labels, parents and spans.
struct PlainTree {
  bool Above(int a, int b) const {
    return parents[b] >= 0 && (parents[b] == a || Above(a, parents[b]));
  }
  bool Sisters(int a, int b) const { return a != b && parents[a] >= 0 && parents[a] == parents[b]; }
  int Depth(int a) const { return parents[a] < 0 ? 0 : 1 + Depth(parents[a]); }
  int Count(int parent, int end) const {
    return static_cast<int>(std::count(parents.begin(), parents.begin() + end, parent));
  }
  int size() const { return static_cast<int>(labels.size()); }

  std::vector<std::string> labels;
  std::vector<std::string> arcs;
  std::vector<int> parents;
  std::vector<int> starts;
  std::vector<int> ends;
};

using Definition = std::function<bool(const PlainTree&, int, int)>;
using Definitions = std::vector<std::pair<std::string, Definition>>;

// Each relation with its converse, as the documentation of CoreNLP words them.
void Define(Definitions& all, const char* symbol, const char* converse, const Definition& holds) {
  all.emplace_back(symbol, holds);
  if (converse != nullptr)
    all.emplace_back(converse, [=](const PlainTree& t, int a, int b) { return holds(t, b, a); });
}

// A chain of links, in which each inner node has a label, if one is given.
Definition Chain(const Definition& link, const std::string& inner = "") {
  return [=](this const auto& self, const PlainTree& t, int a, int b) -> bool {
    return link(t, a, b) || std::ranges::any_of(std::views::iota(0, t.size()), [&](int c) {
             return link(t, a, c) && (inner.empty() || t.labels[c] == inner) && self(t, c, b);
           });
  };
}

// clang-format off
Definitions SemgrexDefinitions() {
  using T = const PlainTree&;
  Definitions all;
  Define(all, ">", "<", [](T t, int a, int b) { return t.parents[b] == a; });
  Define(all, ">x", "<x", [](T t, int a, int b) { return t.parents[b] == a && t.arcs[b] == "x"; });
  Define(all, ">>", "<<", &PlainTree::Above);
  Define(all, ">>/y|z/", nullptr, [](T t, int a, int b) { return t.Above(a, b) && t.arcs[b] == "y"; });
  Define(all, "<<x", nullptr, [](T t, int a, int b) {
    if (!t.Above(b, a)) return false;
    while (t.parents[a] != b) a = t.parents[a];
    return t.arcs[a] == "x";
  });
  Define(all, "2,3>>", "2,3<<", [](T t, int a, int b) {
    return t.Above(a, b) && (t.Depth(b) - t.Depth(a)) / 2 == 1; });
  Define(all, "<>", nullptr, [](T t, int a, int b) { return t.parents[a] == b || t.parents[b] == a; });
  Define(all, "==", nullptr, [](T, int a, int b) { return a == b; });
  Define(all, ".", "-", [](T, int a, int b) { return a + 1 == b; });
  Define(all, "..", "--", [](T, int a, int b) { return a < b; });
  Define(all, "$+", "$-", [](T t, int a, int b) { return t.Sisters(a, b) && a + 1 == b; });
  Define(all, "$++", "$--", [](T t, int a, int b) { return t.Sisters(a, b) && a < b; });
  Define(all, ">++", "<--", [](T t, int a, int b) { return t.parents[b] == a && a < b; });
  Define(all, ">--", "<++", [](T t, int a, int b) { return t.parents[b] == a && a > b; });
  return all;
}

Definitions TregexDefinitions() {
  using T = const PlainTree&;
  const Definition child = [](T t, int a, int b) { return t.parents[b] == a; };
  const Definition first = [](T t, int a, int b) { return t.parents[b] == a && t.starts[a] == t.starts[b]; };
  const Definition last = [](T t, int a, int b) { return t.parents[b] == a && t.ends[a] == t.ends[b]; };
  const Definition only = [=](T t, int a, int b) { return first(t, a, b) && last(t, a, b); };
  const Definition next = [](T t, int a, int b) { return t.ends[a] == t.starts[b]; };
  const Definition leaf = [](T t, int a, int b) { return t.Above(a, b) && t.Count(b, t.size()) == 0; };
  Definitions all;
  Define(all, "<", ">", child);
  Define(all, "<<", ">>", &PlainTree::Above);
  Define(all, "<,", ">,", first);
  Define(all, "<-", ">`", last);
  Define(all, "<:", ">:", only);
  Define(all, "<<,", ">>,", Chain(first));
  Define(all, "<<-", ">>-", Chain(last));
  Define(all, "<<:", ">>:", Chain(only));
  Define(all, "<+(A)", ">+(A)", Chain(child, "A"));
  Define(all, ".+(B)", ",+(B)", Chain(next, "B"));
  Define(all, "<2", ">2", [=](T t, int a, int b) { return child(t, a, b) && t.Count(a, b) == 1; });
  Define(all, "<-2", ">-2", [=](T t, int a, int b) {
    return child(t, a, b) && t.Count(a, b) + 2 == t.Count(a, t.size()); });
  Define(all, "<<<", nullptr, leaf);
  Define(all, "<<<2", nullptr, [=](T t, int a, int b) { return leaf(t, a, b) && t.starts[b] == t.starts[a] + 1; });
  Define(all, "<<<-1", nullptr, [=](T t, int a, int b) { return leaf(t, a, b) && t.ends[b] == t.ends[a]; });
  Define(all, "<=", nullptr, [=](T t, int a, int b) { return a == b || child(t, a, b); });
  Define(all, ".", ",", next);
  Define(all, "..", ",,", [](T t, int a, int b) { return t.ends[a] <= t.starts[b]; });
  Define(all, "$", nullptr, &PlainTree::Sisters);
  Define(all, "$+", "$,", [=](T t, int a, int b) { return t.Sisters(a, b) && next(t, a, b); });
  Define(all, "$++", "$--", [](T t, int a, int b) { return t.Sisters(a, b) && a < b; });
  return all;
}
// clang-format on

using Bindings = std::map<int, int>;

// A piece of a pattern, and all the ways in which it extends some bindings at a node.
struct Piece {
  std::string text;
  std::function<std::set<Bindings>(const PlainTree&, int, const Bindings&)> solve;
};

class PatternMaker {
 public:
  PatternMaker(bool for_phrases, Random& random)
      : for_phrases_(for_phrases),
        relations_(for_phrases ? TregexDefinitions() : SemgrexDefinitions()),
        random_(random) {}

  int names() const { return names_; }

  Piece Node(int depth, bool is_denied) {
    const int choice = random_.Below(4);  // Any, A, not A, or A or B.
    const int known = is_denied ? names_ : names_ + 1;
    const int name =
        known > 0 && random_.Chance(0.4F) ? std::min(random_.Below(known + 2), known - 1) : -1;
    names_ = std::max(names_, name + 1);
    const std::array texts = for_phrases_
                                 ? std::array{"__", "A", "!A", "A|/^B/"}
                                 : std::array{"{}", "{word:A}", "!{word:A}", "{word:/A|B/}"};
    const Piece own = {Concat(texts[choice], name < 0 ? "" : Concat("=n", name)),
                       [=](const PlainTree& tree, int node, Bindings bindings) {
                         const std::string& label = tree.labels[node];
                         const bool fits = std::array{true, label == "A", label != "A",
                                                      label == "A" || label == "B"}[choice];
                         const bool agrees =
                             name < 0 || bindings.emplace(name, node).first->second == node;
                         return fits && agrees ? std::set{bindings} : std::set<Bindings>();
                       }};
    return depth == 0 ? own : Both(own, " ", Term(depth, is_denied));
  }

 private:
  static Piece Both(const Piece& a, const char* between, const Piece& b) {
    return {a.text + between + b.text,
            [=](const PlainTree& tree, int node, const Bindings& bindings) {
              std::set<Bindings> all;
              for (const Bindings& some : a.solve(tree, node, bindings))
                all.merge(b.solve(tree, node, some));
              return all;
            }};
  }

  Piece Term(int depth, bool is_denied) {
    const int kind = random_.Below(8);
    if (kind >= 4 || depth == 0) return Related(std::max(depth - 1, 0), is_denied);
    const Piece a = Term(depth - 1, is_denied || kind == 0);
    const Piece b = kind < 2 ? a : Term(depth - 1, is_denied);
    if (kind == 2) return Both(a, random_.Chance(0.5F) ? " & " : " ", b);
    return {std::array<std::string, 4>{"![" + a.text + "]", "?[" + a.text + "]", "",
                                       "[" + a.text + " | " + b.text + "]"}[kind],
            [=](const PlainTree& tree, int node, const Bindings& bindings) {
              std::set<Bindings> all = a.solve(tree, node, bindings);
              if (kind == 3) all.merge(b.solve(tree, node, bindings));
              if (kind < 2 && all.empty()) return std::set{bindings};
              return kind == 0 ? std::set<Bindings>() : all;
            }};
  }

  Piece Related(int depth, bool is_denied) {
    const auto& [symbol, holds] = relations_[random_.Below(static_cast<int>(relations_.size()))];
    const Piece target = Node(random_.Below(depth + 1), is_denied);
    return {Concat(symbol, " (", target.text, ")"),
            [=](const PlainTree& tree, int node, const Bindings& bindings) {
              std::set<Bindings> all;
              for (int other = 0; other < tree.size(); ++other) {
                if (holds(tree, node, other)) all.merge(target.solve(tree, other, bindings));
              }
              return all;
            }};
  }

  bool for_phrases_;
  Definitions relations_;
  Random& random_;
  int names_ = 0;
};

std::string RandomLabel(Random& random) { return std::array{"A", "B", "C"}[random.Below(3)]; }

std::string AddDependencies(PlainTree& tree, Random& random) {
  const std::vector<int> heads = RandomHeads(1 + random.Below(8), false, random);
  std::string text;
  for (int word = 1; word < std::ssize(heads); ++word) {
    tree.labels.push_back(RandomLabel(random));
    tree.arcs.emplace_back(random.Chance(0.5F) ? "x" : "y");
    tree.parents.push_back(heads[word] - 1);
    text += Concat(word, "\t", tree.labels.back(), "\t_\t_\t_\t_\t", heads[word], "\t",
                   tree.arcs.back(), "\t_\t_\n");
  }
  return text + "\n";
}

// A node of height 0 is a word, and one of height 1 its tag.
std::string AddPhrase(PlainTree& tree, int parent, int start, int height, Random& random) {
  const int node = tree.size();
  std::string text = tree.labels.emplace_back(RandomLabel(random));
  tree.parents.push_back(parent);
  tree.starts.push_back(start);
  tree.ends.push_back(height == 0 ? start + 1 : start);
  if (height == 0) return text;
  for (int count = height == 1 ? 1 : 1 + random.Below(3); count > 0; --count) {
    const int child = tree.size();
    text += " " + AddPhrase(tree, node, tree.ends[node],
                            height == 1 ? 0 : 1 + random.Below(height - 1), random);
    tree.ends[node] = tree.ends[child];
  }
  return "(" + text + ")";
}

Sentence TreeIn(const std::string& text) {
  return text.starts_with('(') ? ReadBrackets(std::make_shared<const Block>(text + "\n", "test"))[0]
                               : ReadConllu(text)[0];
}

TEST(Matcher, AgreesWithTryingEveryNode) {
  Random random(1);
  size_t matches = 0;
  for (int round = 0; round < 6000; ++round) {
    const bool for_phrases = round % 2 == 0;
    PlainTree tree;
    const std::string text =
        for_phrases ? AddPhrase(tree, -1, 0, 4, random) : AddDependencies(tree, random);
    PatternMaker maker(for_phrases, random);
    const Piece piece = maker.Node(1 + random.Below(3), false);
    std::set<std::vector<int>> expected;
    for (int node = 0; node < tree.size(); ++node) {
      for (const Bindings& bindings : piece.solve(tree, node, {})) {
        std::vector<int> match(1 + maker.names(), kNoNode);
        match[0] = node;
        for (const auto& [name, bound] : bindings) match[1 + name] = bound;
        expected.insert(match);
      }
    }
    const Pattern pattern = Pattern::Parse(piece.text);
    const Sentence sentence = TreeIn(text);
    Matcher matcher(pattern);
    ASSERT_THAT(matcher.Find(sentence), testing::ElementsAreArray(expected)) << piece.text << "\n"
                                                                             << text;
    matches += expected.size();
  }
  EXPECT_GT(matches, 10000);
}

TEST(Matcher, TakesLittleTimeWithoutNamesAndStopsAtItsLimits) {
  std::string chain;
  for (int word = 1; word <= 300; ++word)
    chain += Concat(word, "\ta\t_\t_\t_\t_\t", word - 1, "\tx\t_\t_\n");
  const Sentence sentence = TreeIn(chain + "\n");
  const auto count = [&](std::string_view text) {
    const Pattern pattern = Pattern::Parse(text);
    return Matcher(pattern).Find(sentence).size();
  };
  EXPECT_EQ(count("{} >> ({} >> ({} >> ({} >> ({} >> ({} >> {word:b})))))"), 0);
  EXPECT_THAT(ErrorOf([&] { count("{} >> {}=a >> {}=b"); }),
              testing::HasSubstr("over 100000 matches"));
}

}  // namespace
}  // namespace arcwise::search
