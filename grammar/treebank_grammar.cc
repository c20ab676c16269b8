#include "grammar/treebank_grammar.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <ranges>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "brackets/phrases.h"
#include "dependency/phrases/head_table.h"

namespace arcwise::cfg {
namespace {

// Gives a word as the grammar has it, in quotes.
class Lexicon {
 public:
  Lexicon(const TreeRuns& trees, const GrammarSettings& settings) : settings_(settings) {
    const auto for_each_word = [&](const auto& visit) {
      trees([&](std::span<const Sentence> run) {
        std::ranges::for_each(run | std::views::transform(&Sentence::words) | std::views::join,
                              visit);
      });
    };
    for_each_word([&](const Word& word) { ++counts_[std::string(word.form)]; });

    // A class with fewer words than this says too little, and leaves them to the next.
    constexpr int kFewestInClass = 5;
    for (int level = 0; settings.word_classes && level < 2; ++level) {
      std::map<std::string, int> sizes;
      for_each_word([&](const Word& word) {
        if (Of(word.form) == kUnknown) ++sizes[ClassesOf(word.form)[level]];
      });
      for (const auto& [name, size] : sizes) {
        if (size >= kFewestInClass) classes_.Add(name);
      }
    }
  }

  static constexpr std::string_view kUnknown = "'<unk>'";

  std::string Of(std::string_view form) const {
    if (counts_.at(ToAbsl(form)) > settings_.rare && !QuoteWord(form).empty() &&
        !LooksPrivate(form))
      return QuoteWord(form);
    for (const std::string& name : ClassesOf(form)) {
      if (classes_.Find(name) != Vocabulary::kAbsent) return QuoteWord(name);
    }
    return std::string(kUnknown);
  }

 private:
  const GrammarSettings& settings_;
  absl::flat_hash_map<std::string, int> counts_;
  Vocabulary classes_;
};

class RuleCounts {
 public:
  explicit RuleCounts(const GrammarSettings& settings) : settings_(settings) {}

  void Add(const Sentence& tree, const Lexicon& lexicon) {
    std::vector<Phrase> phrases = RootedPhrases(tree);
    if (phrases.empty() || phrases[0].label != kRootLabel)
      phrases.emplace(phrases.begin(), kRootLabel, 0, tree.length());
    std::vector<std::string> names(phrases.size(), std::string(kRootLabel));
    for (const auto& [index, children] : std::views::enumerate(ChildrenOf(tree, phrases))) {
      std::vector<std::string> right;
      for (const Constituent& child : children) {
        const std::string parent =
            settings_.parent ? "^" + NonterminalOf(phrases[index].label) : "";
        right.push_back(child.is_word ? NonterminalOf(tree.words[child.index].fine_tag())
                                      : names[child.index] = NonterminalOf(child.name) + parent);
        if (!child.is_word) continue;
        const std::string word = lexicon.Of(tree.words[child.index].form);
        ++counts_[right.back()][word];
        // So that every tag can take a word whose class was never seen.
        if (settings_.rare > 0)
          counts_[right.back()][std::string(Lexicon::kUnknown)] +=
              word.starts_with("'<unk") ? 1e-2 : 1e-6;
      }
      AddRule(names[index], right);
    }
  }

  std::string Text() const {
    std::string text = Concat("%start ", kRootLabel, "\n");
    for (const auto& [left, rights] : counts_) {
      const double total = std::ranges::fold_left(rights | std::views::values, 0.0, std::plus());
      for (const auto& [right, count] : rights)
        text += std::format("{} -> {} [{:.10f}]\n", left, right, count / total);
    }
    return text;
  }

 private:
  // With a Markov order, each child depends only on so many before it.
  void AddRule(const std::string& name, std::span<const std::string> right) {
    std::string left = name;
    size_t first = 0;
    for (; settings_.markov < GrammarSettings::kWholeRules && right.size() - first > 1; ++first) {
      const auto history = right.first(first + 1) |
                           std::views::drop(std::max<ptrdiff_t>(0, first + 1 - settings_.markov));
      const std::string rest =
          Concat(name, "<",
                 Join(history | std::views::transform(
                                    [](std::string_view child) { return TakeUntil(child, '^'); }),
                      "/"),
                 ">");
      ++counts_[std::exchange(left, rest)][Concat(right[first], " ", rest)];
    }
    ++counts_[left][Join(right.subspan(first), " ")];
  }

  const GrammarSettings& settings_;
  std::map<std::string, std::map<std::string, double>> counts_;
};

}  // namespace

void GrammarSettings::Declare(const SettingVisitor& visit) {
  visit(parent, {"parent", kYesOrNo, "mark each phrase with the category of its parent"});
  visit(markov, {"markov", Whole{0, kWholeRules},
                 "the horizontal Markov order: the earlier siblings that a child depends on; 100 "
                 "keeps rules whole"});
  visit(rare,
        {"rare", Whole{0, 1000}, "a word that was seen no more often than this counts as unknown"});
  visit(word_classes, {"word-classes", kYesOrNo,
                       "tell unknown words apart by capitals, digits, hyphens and endings"});
  visit(beam_gap, {"beam-gap", Real{0, 1e9},
                   "in parsing, drop phrases that score this far behind the best", kAdjustable});
}

std::string ReadOffGrammar(const TreeRuns& trees, const GrammarSettings& settings) {
  const Lexicon lexicon(trees, settings);
  RuleCounts counts(settings);
  trees([&](std::span<const Sentence> run) {
    for (const Sentence& tree : run) counts.Add(tree, lexicon);
  });
  return counts.Text();
}

std::string NonterminalOf(std::string_view label) {
  std::string name;
  for (const auto& [i, byte] : std::views::enumerate(label)) {
    const bool is_inner_hyphen = byte == '-' && i > 0 && i + 1 < std::ssize(label);
    name += absl::ascii_isalnum(byte) || is_inner_hyphen
                ? std::string(1, byte)
                : std::format("_{:02X}", static_cast<uint8_t>(byte));
  }
  return name;
}

std::string LabelOf(std::string_view nonterminal) {
  if (nonterminal.contains('<')) return "";
  std::string label;
  for (std::string_view rest = TakeUntil(nonterminal, '^'); !rest.empty();) {
    uint8_t byte = rest[0];
    const bool is_escape = byte == '_' && rest.size() >= 3;
    if (is_escape) std::from_chars(rest.data() + 1, rest.data() + 3, byte, 16);
    label += static_cast<char>(byte);
    rest.remove_prefix(is_escape ? 3 : 1);
  }
  return label;
}

}  // namespace arcwise::cfg
